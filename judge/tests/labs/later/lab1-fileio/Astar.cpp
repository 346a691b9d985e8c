// 输入文件in.txt：初始状态、目标状态各三行；结果写到out.txt
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <map>
using namespace std;
int p10[9]={100000000,10000000,1000000,100000,10000,1000,100,10,1};
int S,T,pos[9];
map<int,int> G,fa;
struct node{
    int s,g,f;
    node(int a,int b,int c):s(a),g(b),f(c){}
    friend bool operator<(node a,node b){return a.f>b.f;}
};
inline int get(int s,int i){return s/p10[i]%10;}
int h(int s)
{
    int r=0;
    for(int i=0;i<9;i++){
        int v=get(s,i);
        if(v) r+=abs(i/3-pos[v]/3)+abs(i%3-pos[v]%3);
    }
    return r;
}
void out(int s)
{
    if(s!=S) out(fa[s]);
    printf("Step %d\n",G[s]);
    for(int i=0;i<9;i++) printf("%d%c",get(s,i),i%3==2?'\n':' ');
}
int main()
{
    freopen("in.txt","r",stdin);
    freopen("out.txt","w",stdout);
    int x;
    for(int i=0;i<9;i++) scanf("%d",&x),S=S*10+x;
    for(int i=0;i<9;i++) scanf("%d",&x),T=T*10+x,pos[x]=i;
    priority_queue<node> q;
    q.push(node(S,0,h(S)));G[S]=0;
    while(!q.empty())
    {
        node u=q.top();q.pop();
        if(u.s==T){
            printf("最短路径长度为 %d\n",u.g);
            out(T);
            return 0;
        }
        int z=0;
        while(get(u.s,z)) z++;
        int to[4]={z>2?z-3:-1,z<6?z+3:-1,z%3?z-1:-1,z%3<2?z+1:-1};
        for(int i=0;i<4;i++) if(to[i]>=0){
            int v=u.s+get(u.s,to[i])*(p10[z]-p10[to[i]]);
            if(G.find(v)==G.end()||G[v]>u.g+1){
                G[v]=u.g+1;fa[v]=u.s;
                q.push(node(v,u.g+1,u.g+1+h(v)));
            }
        }
    }
    printf("No Solution\n");
    return 0;
}
