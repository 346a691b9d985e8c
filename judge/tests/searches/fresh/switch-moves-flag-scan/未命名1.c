#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#define MAX 8000
struct jd{
    int inopen;
    int g,h;
    short a[9];
}biao[MAX+5];
int n=0;
int wz[9]={4,0,1,2,5,8,7,6,3};
int hx(short a[])
{
    int i,s=0;
    for(i=0;i<9;i++)
    if(a[i]!=0)
    s=s+abs(i/3-wz[a[i]]/3)+abs(i%3-wz[a[i]]%3);
    return s;
}
int yidong(short a[],int fx)
{
    int k=0,t=-1;
    while(a[k]!=0)k++;
    switch(fx)
    {
        case 1:if(k>2)t=k-3;break;   //上
        case 2:if(k<6)t=k+3;break;   //下
        case 3:if(k%3!=0)t=k-1;break;//左
        case 4:if(k%3!=2)t=k+1;break;//右
    }
    if(t<0)return 0;
    a[k]=a[t];a[t]=0;
    return 1;
}
int main()
{
    int i,j,min;
    struct jd t;
    for(i=0;i<9;i++)biao[0].a[i]=getchar()-'0';
    biao[0].h=hx(biao[0].a);biao[0].inopen=1;n=1;
    while(n<MAX)
    {
        min=-1;
        for(i=0;i<n;i++)
        if(biao[i].inopen&&(min==-1||biao[i].g+biao[i].h<biao[min].g+biao[min].h))min=i;
        if(min==-1)break;
        biao[min].inopen=0;
        if(biao[min].h==0){printf("%d\n",biao[min].g);return 0;}
        for(i=1;i<4;i++)
        {
            t=biao[min];
            if(!yidong(t.a,i))continue;
            t.g++;t.h=hx(t.a);t.inopen=1;
            for(j=0;j<n;j++)if(!memcmp(biao[j].a,t.a,sizeof t.a))break;
            if(j==n)biao[n++]=t;
            else if(t.g<biao[j].g)biao[j]=t;
        }
    }
    printf("-1\n");
    return 0;
}
