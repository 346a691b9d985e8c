//反向bfs打表+康托展开
#include<cstdio>
#include<cstring>
#include<iostream>
using namespace std;
const int MAXN=362880+5;
int fac[]={1,1,2,6,24,120,720,5040,40320};
int que[MAXN],nxt[MAXN];
char op[MAXN];
int mv[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
char idx[]="durl";//和上面相反
int cantor(int s[]){
    int sum=0;
    for(int i=0;i<9;i++){
        int num=0;
        for(int j=i+1;j<9;j++) if(s[j]<s[i])num++;
        sum+=num*fac[8-i];
    }
    return sum;
}
void ni(int x,int s[]){
    bool u[10]={0};
    for(int i=0;i<9;i++){
        int t=x/fac[8-i],j;x%=fac[8-i];
        for(j=1;;j++) if(!u[j]&&t--==0)break;
        s[i]=j;u[j]=1;
    }
}
void init(){
    memset(nxt,-1,sizeof nxt);
    int l=0,r=0,s[9];
    que[r++]=0;nxt[0]=0;
    while(l<r){
        int u=que[l++],p=0;
        ni(u,s);
        while(s[p]!=9)p++;
        for(int i=0;i<4;i++){
            int x=p/3+mv[i][0],y=p%3+mv[i][1];
            if(x<0||x>2||y<0||y>2)continue;
            swap(s[p],s[x*3+y]);
            int v=cantor(s);
            if(nxt[v]==-1){nxt[v]=u;op[v]=idx[i];que[r++]=v;}
            swap(s[p],s[x*3+y]);
        }
    }
}
int main(){
    init();
    char ch;int a[9];
    while(cin>>ch){
        for(int i=0;i<9;i++){
            if(i)cin>>ch;
            a[i]=ch=='x'?9:ch-'0';
        }
        int k=cantor(a);
        if(nxt[k]<0){puts("unsolvable");continue;}
        for(;k;k=nxt[k])putchar(op[k]);
        puts("");
    }
}
