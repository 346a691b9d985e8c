#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#define MAX 30000
struct jd
{
    int num[9];
    int ceng;   //层数
    int gujia;  //估价值
    int fu;     //父结点下标
    int flag;   //1在open表 0在close表
    char fx;
}biao[MAX];
int n=0;

int juli(int a[])
{
    int i,s=0;
    for(i=0;i<9;i++)
        if(a[i]!=0) s=s+abs(a[i]/3-i/3)+abs(a[i]%3-i%3);
    return s;
}
void yidong(int k,int z,int to,char c)
{
    int i;
    struct jd t=biao[k];
    t.num[z]=t.num[to];
    t.num[to]=0;
    for(i=0;i<n;i++)
        if(memcmp(biao[i].num,t.num,sizeof(t.num))==0) return;
    t.ceng++;
    t.gujia=juli(t.num);
    t.fu=k;
    t.flag=1;
    t.fx=c;
    biao[n++]=t;
}
void shuchu(int k)
{
    if(k==0) return;
    shuchu(biao[k].fu);
    printf("%c",biao[k].fx);
}
int main()
{
    int i,k,z;
    for(i=0;i<9;i++) scanf("%1d",&biao[0].num[i]);
    biao[0].gujia=juli(biao[0].num);
    biao[0].flag=1;
    n=1;
    while(n<MAX-4)
    {
        k=-1;
        for(i=0;i<n;i++)
            if(biao[i].flag==1&&(k==-1||biao[i].gujia<biao[k].gujia)) k=i;
        if(k==-1) break;
        biao[k].flag=0;
        if(biao[k].gujia==0)
        {
            shuchu(k);
            break;
        }
        for(z=0;biao[k].num[z]!=0;z++);
        if(z>2) yidong(k,z,z-3,'u');
        if(z<6) yidong(k,z,z+3,'d');
        if(z%3!=0) yidong(k,z,z-1,'l');
        if(z%3!=2) yidong(k,z,z+1,'r');
    }
    printf("\n");
    return 0;
}
