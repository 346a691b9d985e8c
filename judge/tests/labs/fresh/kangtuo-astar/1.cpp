#include<bits/stdc++.h>
using namespace std;
const int N=362880;
int fac[]={1,1,2,6,24,120,720,5040,40320};
int ed[9]={1,3,5,7,0,2,6,8,4},wz[9];
bool vis[N];int pre[N];char op[N];
struct nd{int s[9],z,g,f,fa;char c;bool operator<(const nd&b)const{return f>b.f;}};
int kt(int*s){int r=0;for(int i=0;i<9;i++){int c=0;for(int j=i+1;j<9;j++)c+=s[j]<s[i];r+=c*fac[8-i];}return r;}//康托展开
int h(int*s){int r=0;for(int i=0;i<9;i++)if(s[i])r+=abs(i/3-wz[s[i]]/3)+abs(i%3-wz[s[i]]%3);return r;}
int dx[]={-1,1,0,0},dy[]={0,0,-1,1};
void pr(int x){if(pre[x]<0)return;pr(pre[x]);putchar(op[x]);}
int main(){
    freopen("in.txt","r",stdin);
    //freopen("out.txt","w",stdout);
    for(int i=0;i<9;i++)wz[ed[i]]=i;
    nd a{};a.fa=-1;
    for(int i=0;i<9;i++){scanf("%d",a.s+i);if(!a.s[i])a.z=i;}
    priority_queue<nd>q;q.push(a);
    while(q.size()){
        a=q.top();q.pop();
        int id=kt(a.s);
        if(vis[id])continue;
        vis[id]=1;pre[id]=a.fa;op[id]=a.c;
        if(!h(a.s)){printf("step=%d\n",a.g);pr(id);puts("");return 0;}
        for(int i=0;i<4;i++){
            int x=a.z/3+dx[i],y=a.z%3+dy[i];
            if(x<0||y<0||x>2||y>2)continue;
            nd b=a;b.z=x*3+y;swap(b.s[a.z],b.s[b.z]);
            b.g++;b.f=b.g+h(b.s);b.fa=id;b.c="UDLR"[i];
            q.push(b);
        }
    }
    puts("No answer");
}
