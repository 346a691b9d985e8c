#include<bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define pb push_back
using namespace std;
typedef vector<vector<int> > mat;
int n,X[25],Y[25];
vector<mat> all;
vector<int> fa,dep;
set<mat> done;
priority_queue<pair<int,int> > q;
void ins(const mat&a,int p){
    int d=p<0?0:dep[p]+1,f=d;
    rep(i,n)rep(j,n)if(a[i][j])f+=abs(i-X[a[i][j]])+abs(j-Y[a[i][j]]);
    q.push({-f,(int)all.size()});
    all.pb(a);fa.pb(p);dep.pb(d);
}
void out(int u){
    if(~fa[u])out(fa[u]),puts("");
    rep(i,n){rep(j,n)printf("%d ",all[u][i][j]);puts("");}
}
int main(){
    //in.txt：第一行阶数，然后初始矩阵、目标矩阵
    if(!freopen("in.txt","r",stdin))return puts("找不到in.txt"),0;
    cin>>n;
    mat s(n,vector<int>(n)),t=s;
    rep(i,n)rep(j,n)cin>>s[i][j];
    rep(i,n)rep(j,n)cin>>t[i][j],X[t[i][j]]=i,Y[t[i][j]]=j;
    ins(s,-1);
    while(!q.empty()){
        int u=q.top().second;q.pop();
        mat a=all[u];
        if(a==t){
            printf("扩展%d 生成%d 步数%d\n",(int)done.size(),(int)all.size(),dep[u]);
            out(u);
            return 0;
        }
        if(!done.insert(a).second)continue;
        rep(i,n)rep(j,n)if(!all[u][i][j])rep(k,4){
            int x=i+"0211"[k]-'1',y=j+"1102"[k]-'1';
            if(x<0||y<0||x>=n||y>=n)continue;
            swap(a[i][j],a[x][y]);
            if(!done.count(a))ins(a,u);
            swap(a[i][j],a[x][y]);
        }
    }
    puts("-1");
}
