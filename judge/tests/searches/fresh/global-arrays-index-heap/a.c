#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#define N 200000
#define MOD 100003
char st[N][10];
int g[N],h[N],hp[N],ph[N],sz,tot;
int head[MOD],ne[N];
#define F(i) (g[hp[i]]+h[hp[i]])
void hswap(int a,int b){int t=hp[a];hp[a]=hp[b];hp[b]=t;ph[hp[a]]=a;ph[hp[b]]=b;}
void up(int u){while(u>1&&F(u)<F(u/2)){hswap(u,u/2);u/=2;}}
void down(int u)
{
    int t=u;
    if(u*2<=sz&&F(u*2)<F(t))t=u*2;
    if(u*2+1<=sz&&F(u*2+1)<F(t))t=u*2+1;
    if(t!=u){hswap(t,u);down(t);}
}
void tryadd(char *s,int d)
{
    unsigned k=0;int i;
    for(i=0;i<9;i++)k=k*131+s[i];
    k%=MOD;
    for(i=head[k];i;i=ne[i])
        if(!strcmp(st[i],s)){
            if(d<g[i]){g[i]=d;up(ph[i]);} //更新
            return;
        }
    strcpy(st[++tot],s);ne[tot]=head[k];head[k]=tot;
    g[tot]=d;
    for(i=0;i<9;i++)if(s[i]!='x')h[tot]+=abs((s[i]-49)/3-i/3)+abs((s[i]-49)%3-i%3);
    hp[++sz]=tot;ph[tot]=sz;up(sz);
}
int main()
{
    char s[10]={0};
    int i,j,c=0,d[4]={1,3,-1,-3};
    for(i=0;i<9;i++)scanf(" %c",s+i);
    for(i=0;i<9;i++)for(j=i+1;j<9;j++)if(s[i]!='x'&&s[i]>s[j])c++;
    if(c%2==1){printf("-1\n");return 0;}
    tryadd(s,0);
    while(sz){
        int u=hp[1];
        hswap(1,sz--);down(1);
        if(h[u]==0){printf("%d\n",g[u]);break;}
        int z=strchr(st[u],'x')-st[u];
        for(i=0;i<4;i++){
            j=z+d[i];
            if(j<0||j>8||abs(j%3-z%3)>1)continue;
            strcpy(s,st[u]);
            s[z]=s[j];s[j]='x';
            tryadd(s,g[u]+1);
        }
    }
    return 0;
}
