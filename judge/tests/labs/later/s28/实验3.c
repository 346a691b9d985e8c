#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#define MAX 600000
int chu[3][3]={2,8,3,1,6,4,7,0,5};//初始
int mo[3][3]={1,2,3,8,0,4,7,6,5};//目标
struct jd{int a[9];int g,f;}b[MAX];
int dui[MAX],n=0,zong=0;
char biao[362880];
int xuhao(int a[]){int i,j,s=0;for(i=0;i<9;i++){s*=9-i;for(j=i+1;j<9;j++)if(a[j]<a[i])s++;}return s;}
int juli(int a[]){int i,j,s=0;for(i=0;i<9;i++)for(j=0;j<9;j++)if(a[i]&&a[i]==mo[j/3][j%3])s+=abs(i/3-j/3)+abs(i%3-j%3);return s;}
void ru(int x){int i=++n;while(i>1&&b[dui[i/2]].f>b[x].f){dui[i]=dui[i/2];i/=2;}dui[i]=x;}
int qu()
{
    int r=dui[1],x=dui[n--],i=1,c;
    while((c=2*i)<=n){if(c<n&&b[dui[c+1]].f<b[dui[c]].f)c++;if(b[dui[c]].f>=b[x].f)break;dui[i]=dui[c];i=c;}
    dui[i]=x;return r;
}
void yidong(int u,int k,int m)
{
    b[++zong]=b[u];b[zong].a[k]=b[u].a[m];b[zong].a[m]=0;
    b[zong].g++;b[zong].f=b[zong].g+juli(b[zong].a);ru(zong);
}
int main()
{
    int i,u,k;
    printf("初始状态为:\n");
    for(i=0;i<9;i++){b[0].a[i]=chu[i/3][i%3];printf("%d%c",b[0].a[i],i%3==2?'\n':' ');}
    ru(0);
    while(n)
    {
        u=qu();
        if(juli(b[u].a)==0){printf("成功!生成节点%d,移动%d步,耗时%ldms\n",zong,b[u].g,clock()*1000/CLOCKS_PER_SEC);return 0;}
        if(biao[xuhao(b[u].a)]) continue;
        biao[xuhao(b[u].a)]=1;
        for(k=0;b[u].a[k];k++);
        if(k>=3)yidong(u,k,k-3);
        if(k<6)yidong(u,k,k+3);
        if(k%3>0)yidong(u,k,k-1);
        if(k%3<2)yidong(u,k,k+1);
    }
    printf("失败\n");
    return 0;
}
