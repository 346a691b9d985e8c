#include<iostream>
#include<queue>
#include<cstdlib>
using namespace std;
struct node{
    int a[3][3];
    int x,y,g,h,id;
    bool operator<(const node &o)const{
        return g+h!=o.g+o.h?g+h>o.g+o.h:g<o.g;
    }
};
bool vis[400000];
int pre[400000];
char how[400000];
int dir[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
int gethash(node &t){
    int r=0;
    for(int i=0;i<9;i++){
        int k=0;
        for(int j=i+1;j<9;j++)if(t.a[j/3][j%3]<t.a[i/3][i%3])k++;
        r=r*(9-i)+k;
    }
    return r;
}
int geth(node &t){
    int r=0;
    for(int i=0;i<3;i++)for(int j=0;j<3;j++)
        if(t.a[i][j]!=9)r+=abs(i-(t.a[i][j]-1)/3)+abs(j-(t.a[i][j]-1)%3);
    return r;
}
void print(int id){
    if(pre[id]==-1)return;
    print(pre[id]);
    cout<<how[id];
}
int main(){
    node s;
    for(int i=0;i<3;i++)for(int j=0;j<3;j++){
        char c;cin>>c;
        if(c=='x')s.a[i][j]=9,s.x=i,s.y=j;
        else s.a[i][j]=c-'0';
    }
    s.g=0;s.h=geth(s);s.id=gethash(s);
    priority_queue<node>q;
    q.push(s);vis[s.id]=1;pre[s.id]=-1;
    while(!q.empty()){
        node u=q.top();q.pop();
        if(u.id==0){print(0);cout<<endl;return 0;}
        for(int i=0;i<4;i++){
            node v=u;
            v.x+=dir[i][0];v.y+=dir[i][1];
            if(v.x<0||v.x>2||v.y<0||v.y>2)continue;
            swap(v.a[v.x][v.y],v.a[u.x][u.y]);
            v.id=gethash(v);
            if(vis[v.id])continue;//判重
            vis[v.id]=1;
            v.g++;v.h=geth(v);
            pre[v.id]=u.id;how[v.id]="rldu"[i];
            q.push(v);
        }
    }
    cout<<"unsolvable"<<endl;
}
