#include<iostream>
#include<map>
#include<queue>
#define ll long long
using namespace std;
ll n;
ll dx[]={-1,0,0,1},dy[]={0,-1,1,0};
map<ll,ll> m;
queue<ll> q;
int main(){
    cin>>n;
    q.push(n);
    m[n]=0;
    while(!q.empty()){
        ll u=q.front();
        q.pop();
        if(u==123804765) break;
        int c[3][3],x=0,y=0;
        ll t=u;
        for(int i=2;i>=0;i--)   //数字转矩阵
            for(int j=2;j>=0;j--){
                c[i][j]=t%10;
                t/=10;
                if(c[i][j]==0) x=i,y=j;
            }
        for(int k=0;k<4;k++){
            ll nx=x+dx[k],ny=y+dy[k],v=0;
            if(nx<0||ny<0||nx>2||ny>2) continue;
            swap(c[nx][ny],c[x][y]);
            for(int i=0;i<3;i++)   //矩阵转数字
                for(int j=0;j<3;j++)
                    v=v*10+c[i][j];
            if(m.find(v)==m.end()){
                m[v]=m[u]+1;
                q.push(v);
            }
            swap(c[nx][ny],c[x][y]);
        }
    }
    cout<<m[123804765]<<endl;
    return 0;
}
