#include<bits/stdc++.h>
using namespace std;
int n,c[4][4];
int fx[4]={0,0,1,-1},fy[4]={1,-1,0,0};
map<int,int> mp;
queue<int> q;
int main()
{
	cin>>n;
	q.push(n);
	mp[n]=0;
	while(!q.empty())
	{
		int u=q.front(),t=u,x=0,y=0;
		q.pop();
		if(u==123804765) break;
		for(int i=3;i>=1;i--)//数字转矩阵
			for(int j=3;j>=1;j--)
			{
				c[i][j]=t%10;
				t/=10;
				if(!c[i][j]) x=i,y=j;
			}
		for(int k=0;k<4;k++)
		{
			int xx=x+fx[k],yy=y+fy[k],v=0;
			if(xx<1||yy<1||xx>3||yy>3) continue;
			swap(c[x][y],c[xx][yy]);
			for(int i=1;i<=3;i++)
				for(int j=1;j<=3;j++)
					v=v*10+c[i][j];
			if(!mp.count(v))
			{
				mp[v]=mp[u]+1;
				q.push(v);
			}
			swap(c[x][y],c[xx][yy]);
		}
	}
	cout<<mp[123804765]<<endl;
	return 0;
}
