#include <iostream>
#include <queue>
#include <map>
#include <string>
#include <cstdlib>
using namespace std;

int target[3][3] = {{1,3,5},{7,0,2},{6,8,4}};
int dx[4] = {-1,1,0,0};
int dy[4] = {0,0,-1,1};

struct node
{
	int a[3][3];
	int x,y;   //空格的位置
	int g,h;
	bool operator<(const node &b) const
	{
		return g+h > b.g+b.h;
	}
};

//计算曼哈顿距离
int geth(node n)
{
	int sum=0;
	for(int i=0;i<3;i++)
		for(int j=0;j<3;j++)
		{
			if(n.a[i][j]==0) continue;
			for(int p=0;p<3;p++)
				for(int q=0;q<3;q++)
					if(target[p][q]==n.a[i][j])
						sum+=abs(i-p)+abs(j-q);
		}
	return sum;
}

//把棋盘变成一个整数
int getkey(node n)
{
	int k=0;
	for(int i=0;i<3;i++)
		for(int j=0;j<3;j++)
			k=k*10+n.a[i][j];
	return k;
}

int main()
{
	node s;
	char ch;
	for(int i=0;i<3;i++)
		for(int j=0;j<3;j++)
		{
			cin>>ch;
			s.a[i][j]=ch-'0';
			if(ch=='0')
			{
				s.x=i;
				s.y=j;
			}
		}
	s.g=0;
	s.h=geth(s);
	priority_queue<node> open;
	map<int,int> mp;
	open.push(s);
	mp[getkey(s)]=0;
	while(!open.empty())
	{
		node u=open.top();
		open.pop();
		if(u.h==0)
		{
			cout<<u.g<<endl;
			break;
		}
		for(int i=0;i<4;i++)
		{
			node v=u;
			v.x+=dx[i];
			v.y+=dy[i];
			if(v.x<0||v.x>2||v.y<0||v.y>2) continue;
			swap(v.a[u.x][u.y],v.a[v.x][v.y]);
			v.g++;
			v.h=geth(v);
			int k=getkey(v);
			if(mp.count(k)==0||mp[k]>v.g)
			{
				mp[k]=v.g;
				open.push(v);
			}
		}
	}
	//system("pause");
	return 0;
}
