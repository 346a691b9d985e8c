#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;++i)
using namespace std;
const int ans[4][4]={{0,0,0,0},{0,1,2,3},{0,8,0,4},{0,7,6,5}};
const int fx[4]={0,1,-1,0},fy[4]={1,0,0,-1};//相反方向下标和为3
int mp[4][4],lim,sx,sy;
bool ok;
inline int gj()//估价
{
	int c=0;
	rep(i,1,3)rep(j,1,3)
		if(mp[i][j]&&mp[i][j]!=ans[i][j])++c;
	return c;
}
void dfs(int dep,int x,int y,int lst)
{
	int h=gj();
	if(dep+h>lim)return;
	if(!h){ok=1;return;}
	rep(i,0,3)
	{
		int xx=x+fx[i],yy=y+fy[i];
		if(xx<1||xx>3||yy<1||yy>3||i+lst==3)continue;
		swap(mp[x][y],mp[xx][yy]);
		dfs(dep+1,xx,yy,i);
		swap(mp[x][y],mp[xx][yy]);
		if(ok)return;
	}
}
int main()
{
	char s[15];
	scanf("%s",s);
	rep(i,0,8)
	{
		mp[i/3+1][i%3+1]=s[i]-48;
		if(s[i]==48)sx=i/3+1,sy=i%3+1;
	}
	for(lim=gj();lim<=31;++lim)
	{
		dfs(0,sx,sy,-1);
		if(ok)break;
	}
	printf("%d\n",lim);
	return 0;
}
