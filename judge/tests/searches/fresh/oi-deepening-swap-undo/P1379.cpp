#include<bits/stdc++.h>
#define re register
#define rep(i,a,b) for(int i=a;i<=b;++i)
using namespace std;
int a[4][4],lim,sx,sy;
bool flag;
const int tx[9]={2,1,1,1,2,3,3,3,2},ty[9]={2,1,2,3,3,3,2,1,1};
int dx[4]={0,1,-1,0},dy[4]={1,0,0,-1};//相反方向加起来是3
inline int gj()
{
	int s=0;
	rep(i,1,3)rep(j,1,3)
		if(a[i][j])s+=abs(i-tx[a[i][j]])+abs(j-ty[a[i][j]]);
	return s;
}
void dfs(int st,int x,int y,int pre)
{
	int h=gj();
	if(st+h>lim)return;//剪枝
	if(!h){flag=1;return;}
	rep(i,0,3)
	{
		int xx=x+dx[i],yy=y+dy[i];
		if(xx<1||xx>3||yy<1||yy>3||pre+i==3)continue;
		swap(a[x][y],a[xx][yy]);
		dfs(st+1,xx,yy,i);
		if(flag)return;
		swap(a[x][y],a[xx][yy]);
	}
}
int main()
{
//	freopen("in.txt","r",stdin);
	rep(i,1,3)rep(j,1,3)
	{
		char c;cin>>c;
		a[i][j]=c^48;
		if(c=='0')sx=i,sy=j;
	}
	for(lim=gj();lim<=32;lim++)
	{
		dfs(0,sx,sy,-1);
		if(flag)break;
	}
	printf("%d\n",lim);
	return 0;
}
