#include <iostream>
#include <queue>
#include <map>
#include <cmath>
using namespace std;

int goal[3][3] = { {1,3,5},{7,0,2},{6,8,4} };

struct node
{
	int m[3][3];
	int x, y;//空格位置
	int g, h;
	bool operator<(const node& b) const
	{
		return g + h > b.g + b.h;
	}
};

priority_queue<node> open;
map<int, bool> vis;

int getkey(node n)
{
	int k = 0;
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			k = k * 10 + n.m[i][j];
	return k;
}

int geth(node n)
{
	int s = 0;
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			for (int p = 0; p < 3; p++)
				for (int q = 0; q < 3; q++)
					if (n.m[i][j] != 0 && n.m[i][j] == goal[p][q])
						s += abs(i - p) + abs(j - q);
	return s;
}

void show(node n)
{
	for (int i = 0; i < 3; i++)
	{
		for (int j = 0; j < 3; j++)
			cout << n.m[i][j] << " ";
		cout << endl;
	}
}

void go(node n, int nx, int ny)
{
	n.m[n.x][n.y] = n.m[nx][ny];
	n.m[nx][ny] = 0;
	n.x = nx;
	n.y = ny;
	if (vis[getkey(n)]) return;
	n.g++;
	n.h = geth(n);
	open.push(n);
}

int main()
{
	node s;
	cout << "请输入初始状态：";
	for (int i = 0; i < 3; i++)
	{
		for (int j = 0; j < 3; j++)
		{
			char c;
			cin >> c;
			s.m[i][j] = c - 48;
			if (c == '0') { s.x = i; s.y = j; }
		}
	}
	s.g = 0;
	s.h = geth(s);
	open.push(s);
	while (!open.empty())
	{
		node t = open.top();
		open.pop();
		//show(t);
		if (t.h == 0)
		{
			cout << "最少步数：" << t.g << endl;
			break;
		}
		if (vis[getkey(t)]) continue;
		vis[getkey(t)] = true;
		if (t.x > 0) go(t, t.x - 1, t.y);
		if (t.x < 2) go(t, t.x + 1, t.y);
		if (t.y > 0) go(t, t.x, t.y - 1);
		if (t.y < 2) go(t, t.x, t.y + 1);
	}
	//system("pause");
	return 0;
}
