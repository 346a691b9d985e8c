#include<stdio.h>
#include<math.h>
#include<stdlib.h>
int a[200000][9];//所有出现过的状态
int g[200000],f[200000];
int used[200000];//1表示已经扩展过
int n=0;
int end[9]={1,3,5,7,0,2,6,8,4};
int hh(int b[])
{
	int i,j,s=0;
	for(i=0;i<9;i++)
	for(j=0;j<9;j++)
	if(b[i]!=0&&b[i]==end[j])
	s=s+abs(i/3-j/3)+abs(i%3-j%3);
	return s;
}
void huan(int k,int p,int q)//把第k个状态的p和q交换
{
	int b[9],i,j,t;
	for(i=0;i<9;i++) b[i]=a[k][i];
	t=b[p];b[p]=b[q];b[q]=t;
	for(i=0;i<n;i++)
	{
		for(j=0;j<9;j++)
		if(a[i][j]!=b[j]) break;
		if(j==9) break;//重复了
	}
	if(i==n)
	{
		for(j=0;j<9;j++) a[n][j]=b[j];
		g[n]=10000;
		n++;
	}
	if(g[k]+1<g[i])
	{
		g[i]=g[k]+1;
		f[i]=g[i]+hh(b);
		used[i]=0;
	}
}
int main()
{
	int i,k,p;
	for(i=0;i<9;i++)
	a[0][i]=getchar()-'0';
	f[0]=hh(a[0]);
	n=1;
	while(1)
	{
		k=-1;
		for(i=0;i<n;i++)
		{
			if(used[i]==0&&(k==-1||f[i]<=f[k]))
			k=i;
		}
		if(k==-1) break;
		if(f[k]==g[k])
		{
			printf("%d",g[k]);
			break;
		}
		used[k]=1;
		for(p=0;a[k][p]!=0;p++);
		//printf("k=%d p=%d\n",k,p);
		if(p>2) huan(k,p,p-3);
		if(p<6) huan(k,p,p+3);
		if(p!=0&&p!=3&&p!=6) huan(k,p,p-1);
		if(p!=2&&p!=5&&p!=8) huan(k,p,p+1);
	}
	return 0;
}
