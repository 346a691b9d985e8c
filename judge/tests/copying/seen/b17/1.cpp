#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define mp make_pair
using namespace std;
const int T=135702684;
int n,a[4][4],X[9],Y[9];
int fx[5]={0,0,0,1,-1},fy[5]={0,1,-1,0,0};
map<int,int>vis;
priority_queue<pair<int,int> >q;
inline void dec(int v)//整数拆成矩阵 
{
	for(int i=3;i;--i)
		for(int j=3;j;--j)
			a[i][j]=v%10,v/=10;
}
inline int enc()//矩阵压成整数 
{
	int v=0;
	rep(i,1,3)rep(j,1,3)v=v*10+a[i][j];
	return v;
}
inline int H()
{
	int r=0;
	rep(i,1,3)rep(j,1,3)if(a[i][j])r+=abs(i-X[a[i][j]])+abs(j-Y[a[i][j]]);
	return r;
}
signed main()
{
	scanf("%d",&n);
	dec(T);
	rep(i,1,3)rep(j,1,3)X[a[i][j]]=i,Y[a[i][j]]=j;
	vis[n]=1;//步数+1，0表示没到过 
	q.push(mp(0,n));
	while(!q.empty())
	{
		int u=q.top().second,x=0,y=0;q.pop();
		if(u==T)return printf("%d\n",vis[u]-1),0;
		dec(u);
		rep(i,1,3)rep(j,1,3)if(!a[i][j])x=i,y=j;
		rep(k,1,4)
		{
			int xx=x+fx[k],yy=y+fy[k];
			if(xx<1||xx>3||yy<1||yy>3)continue;
			swap(a[x][y],a[xx][yy]);
			int v=enc();
			if(!vis[v]||vis[v]>vis[u]+1)vis[v]=vis[u]+1,q.push(mp(-vis[v]-H(),v));
//			cerr<<u<<" -> "<<v<<endl;
			swap(a[x][y],a[xx][yy]);
		}
	}
	return 0;
}
