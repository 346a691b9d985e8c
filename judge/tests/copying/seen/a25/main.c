#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#define N 200000

char st[N][10];
int g[N],f[N],closed[N];
int n=0;
char *aim="135702684";

int hx(char *s)
{
    int i,p,sum=0;
    for(i=0;i<9;i++)
    {
        if(s[i]=='0')continue;
        p=strchr(aim,s[i])-aim;
        sum=sum+abs(p/3-i/3)+abs(p%3-i%3);
    }
    return sum;
}

void tryit(int cur,int a,int b)
{
    char t[10],c;
    int i;
    strcpy(t,st[cur]);
    c=t[a];t[a]=t[b];t[b]=c;
    for(i=0;i<n;i++)//查重
    {
        if(strcmp(st[i],t)==0)break;
    }
    if(i==n)
    {
        strcpy(st[n],t);
        g[n]=1000;
        n++;
    }
    if(g[cur]+1<g[i])
    {
        g[i]=g[cur]+1;
        f[i]=g[i]+hx(t);
        closed[i]=0;
    }
}

int main()
{
    int i,min,z;
    scanf("%9s",st[0]);
    f[0]=hx(st[0]);
    n=1;
    while(1)
    {
        min=-1;
        for(i=0;i<n;i++)//找f最小的
        {
            if(closed[i]==0&&(min==-1||f[i]<f[min]))
                min=i;
        }
        if(min==-1)break;
        if(strcmp(st[min],aim)==0)
        {
            printf("%d",g[min]);
            break;
        }
        closed[min]=1;
        z=strchr(st[min],'0')-st[min];
        if(z>2)tryit(min,z,z-3);
        if(z<6)tryit(min,z,z+3);
        if(z%3>0)tryit(min,z,z-1);
        if(z%3<2)tryit(min,z,z+1);
    }
    return 0;
}
