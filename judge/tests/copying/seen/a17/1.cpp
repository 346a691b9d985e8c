#include<cstdio>
#include<cstdlib>
#include<set>
#include<map>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define mp make_pair
#define fi first
#define se second
const int T=135702684;
const int pw[9]={100000000,10000000,1000000,100000,10000,1000,100,10,1};
int w[9][9];
map<int,int> G;
set<pair<int,int> > S;
inline int dg(int x,int p){return x/pw[p]%10;}
inline int md(int a,int b){return abs(a/3-b/3)+abs(a%3-b%3);}
void init()
{
    rep(i,0,8)
    {
        int v=dg(T,i);
        if(v) rep(j,0,8) w[v][j]=md(i,j);
    }
}
int H(int x)
{
    int r=0;
    rep(i,0,8) r+=w[dg(x,i)][i];
    return r;
}
int main()
{
    //freopen("in.txt","r",stdin);
    int s;
    scanf("%d",&s);
    init();
    G[s]=0;S.insert(mp(H(s),s));
    while(!S.empty())
    {
        int u=S.begin()->se;S.erase(S.begin());
        int g=G[u];
        if(u==T){printf("%d\n",g);return 0;}
        int z=0;
        while(dg(u,z)) ++z;
        rep(i,0,8) if(md(i,z)==1)
        {
            int v=u+dg(u,i)*(pw[z]-pw[i]),h=H(v);
            map<int,int>::iterator it=G.find(v);
            if(it!=G.end())
            {
                if(it->se<=g+1) continue;
                S.erase(mp(it->se+h,v));//decrease key
            }
            G[v]=g+1;
            S.insert(mp(g+1+h,v));
        }
    }
    puts("-1");
    return 0;
}
