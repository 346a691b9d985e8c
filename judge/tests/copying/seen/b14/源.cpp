#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

int mubiao[3][3] = { {1,3,5},{7,0,2},{6,8,4} };//目标状态

struct Qipan
{
	int num[3][3];
	int g;//已走步数
	int f;//总代价
};

vector<Qipan> OPEN;
vector<Qipan> CLOSED;

bool xiangtong(int a[3][3], int b[3][3])//两个棋盘是否一样
{
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			if (a[i][j] != b[i][j])
				return false;
	return true;
}

int gujia(Qipan p)//不在位的数字个数
{
	int n = 0;
	for (int i = 0; i < 3; i++)
	{
		for (int j = 0; j < 3; j++)
		{
			if (p.num[i][j] != 0 && p.num[i][j] != mubiao[i][j])
				n++;
		}
	}
	return n;
}

void yidong(Qipan p, int x, int y, int x2, int y2)
{
	p.num[x][y] = p.num[x2][y2];
	p.num[x2][y2] = 0;
	p.g = p.g + 1;
	p.f = p.g + gujia(p);
	for (int i = 0; i < CLOSED.size(); i++)
	{
		if (xiangtong(CLOSED[i].num, p.num) == true)
			return;
	}
	for (int i = 0; i < OPEN.size(); i++)
	{
		if (xiangtong(OPEN[i].num, p.num) == true)
		{
			if (p.g < OPEN[i].g)
				OPEN[i] = p;
			return;
		}
	}
	OPEN.push_back(p);
}

int main()
{
	Qipan s;
	char c;
	cout << "请输入初始状态：" << endl;
	for (int i = 0; i < 3; i++)
	{
		for (int j = 0; j < 3; j++)
		{
			cin >> c;
			s.num[i][j] = c - 48;
		}
	}
	s.g = 0;
	s.f = gujia(s);
	OPEN.push_back(s);
	while (OPEN.size() > 0)
	{
		int min = 0;
		for (int i = 1; i < OPEN.size(); i++)//找f最小的
		{
			if (OPEN[i].f < OPEN[min].f)
				min = i;
		}
		Qipan now = OPEN[min];
		OPEN.erase(OPEN.begin() + min);
		CLOSED.push_back(now);
		if (xiangtong(now.num, mubiao))
		{
			cout << "最少步数为：" << now.g << endl;
			break;
		}
		int x = 0, y = 0;
		for (int i = 0; i < 3; i++)
			for (int j = 0; j < 3; j++)
				if (now.num[i][j] == 0) { x = i; y = j; }
		if (x != 0) yidong(now, x, y, x - 1, y);
		if (x != 2) yidong(now, x, y, x + 1, y);
		if (y != 0) yidong(now, x, y, x, y - 1);
		if (y != 2) yidong(now, x, y, x, y + 1);
	}
	//system("pause");
	return 0;
}
