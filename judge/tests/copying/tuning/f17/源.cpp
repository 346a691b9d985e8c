#include<iostream>
#include<vector>
#include<queue>
#include<set>
#include<string>
#include<cstdlib>
using namespace std;

int mubiao[3][3] = { {1,3,5},{7,0,2},{6,8,4} };

class Qipan
{
public:
	int a[3][3];
	int g;//已走步数
	int h;//估计步数
	void jisuan()
	{
		h = 0;
		for (int i = 0; i < 3; i++)
		{
			for (int j = 0; j < 3; j++)
			{
				if (a[i][j] == 0) continue;
				for (int m = 0; m < 3; m++)
				{
					for (int n = 0; n < 3; n++)
					{
						if (a[i][j] == mubiao[m][n])
							h = h + abs(i - m) + abs(j - n);
					}
				}
			}
		}
	}
	string key()
	{
		string s;
		for (int i = 0; i < 3; i++)
			for (int j = 0; j < 3; j++)
				s += to_string(a[i][j]);
		return s;
	}
};

struct cmp
{
	bool operator()(const Qipan& p, const Qipan& q)
	{
		return p.g + p.h > q.g + q.h;
	}
};

priority_queue<Qipan, vector<Qipan>, cmp> openbiao;
set<string> closebiao;

void yidong(Qipan p, int x, int y, int x2, int y2)
{
	p.a[x][y] = p.a[x2][y2];
	p.a[x2][y2] = 0;
	if (closebiao.find(p.key()) == closebiao.end())
	{
		p.g++;
		p.jisuan();
		openbiao.push(p);
	}
}

int main()
{
	string str;
	cout << "请输入初始状态：";
	cin >> str;
	Qipan s;
	for (int i = 0; i < 9; i++)
		s.a[i / 3][i % 3] = str[i] - 48;
	s.g = 0;
	s.jisuan();
	openbiao.push(s);
	while (openbiao.empty() == false)
	{
		Qipan p = openbiao.top();
		openbiao.pop();
		if (p.h == 0)
		{
			cout << "最少步数为：" << p.g << endl;
			return 0;
		}
		closebiao.insert(p.key());
		int k = p.key().find("0");
		int x = k / 3, y = k % 3;
		if (x != 0) yidong(p, x, y, x - 1, y);//上
		if (x != 2) yidong(p, x, y, x + 1, y);//下
		if (y != 0) yidong(p, x, y, x, y - 1);//左
		if (y != 2) yidong(p, x, y, x, y + 1);//右
	}
	cout << "无解" << endl;
	return 0;
}
