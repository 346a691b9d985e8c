#include<stdio.h>
int a[50000][9];
int g[50000],f[50000],flag[50000];
int mb[9]={1,3,5,7,0,2,6,8,4};
int n=1;
int hh(int k)
{
	int i,c=0;
	for(i=0;i<9;i++)
		if(a[k][i]!=mb[i])
			c++;
	return c;
}
int chongfu()
{
	int i,j;
	for(i=0;i<n;i++)
	{
		for(j=0;j<9;j++)
			if(a[i][j]!=a[n][j])
				break;
		if(j==9)
			return 1;
	}
	return 0;
}
void zou(int k,int p,int q)
{
	int i;
	for(i=0;i<9;i++)
		a[n][i]=a[k][i];
	a[n][p]=a[k][q];
	a[n][q]=0;
	if(chongfu()==0)
	{
		g[n]=g[k]+1;
		f[n]=g[n]+hh(n);
		n++;
	}
}
int main()
{
	int i,k,min,p;
	char ch;
	for(i=0;i<9;i++)
	{
		scanf("%c",&ch);
		a[0][i]=ch-'0';
	}
	while(n<49990)
	{
		min=10000;
		k=-1;
		for(i=0;i<n;i++)
			if(flag[i]==0&&f[i]<min)
			{
				min=f[i];
				k=i;
			}
		if(k==-1)break;
		if(hh(k)==0)
		{
			printf("%d\n",g[k]);
			break;
		}
		flag[k]=1;
		for(i=0;i<9;i++)
			if(a[k][i]==0)p=i;
		if(p-3>=0)zou(k,p,p-3);
		if(p+3<=8)zou(k,p,p+3);
		if(p%3==1||p%3==2)zou(k,p,p-1);
		if(p%3==0||p%3==1)zou(k,p,p+1);
	}
	return 0;
}
