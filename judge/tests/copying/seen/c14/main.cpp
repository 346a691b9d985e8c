#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <queue>
using namespace std;

const int MAXN = 362880;   // 9!
const int fac[9] = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
// 数字0~8在目标中的行和列
const int gr[9] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
const int gc[9] = {1, 0, 2, 1, 2, 2, 0, 0, 1};
const int dir[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
int minStep[MAXN];

struct node
{
	int a[9];
	int zero;
	int g, h;
	int id;
	bool operator < (const node &o) const
	{
		return g + h > o.g + o.h;
	}
};

// 康托展开
int cantor(int a[])
{
	int code = 0;
	for (int i = 0; i < 9; i++)
	{
		int cnt = 0;
		for (int j = i + 1; j < 9; j++)
			if (a[j] < a[i]) cnt++;
		code += cnt * fac[i];
	}
	return code;
}

// 估价函数
int getH(int a[])
{
	int sum = 0;
	for (int i = 0; i < 9; i++)
	{
		if (a[i] == 0) continue;
		sum += abs(i / 3 - gr[a[i]]) + abs(i % 3 - gc[a[i]]);
	}
	return sum;
}

int Astar(node s)
{
	priority_queue<node> Q;
	memset(minStep, 0x3f, sizeof(minStep));
	minStep[s.id] = 0;
	Q.push(s);
	while (!Q.empty())
	{
		node u = Q.top();
		Q.pop();
		if (u.g > minStep[u.id]) continue;
		if (u.h == 0) return u.g;
		for (int k = 0; k < 4; k++)
		{
			int r = u.zero / 3 + dir[k][0];
			int c = u.zero % 3 + dir[k][1];
			if (r >= 0 && r < 3 && c >= 0 && c < 3)
			{
				node v = u;
				v.zero = r * 3 + c;
				v.a[u.zero] = v.a[v.zero];
				v.a[v.zero] = 0;
				v.g++;
				v.id = cantor(v.a);
				if (v.g < minStep[v.id])
				{
					minStep[v.id] = v.g;
					v.h = getH(v.a);
					Q.push(v);
				}
			}
		}
	}
	return -1;
}

int main()
{
	node s;
	for (int i = 0; i < 9; i++)
	{
		scanf("%1d", &s.a[i]);
		if (s.a[i] == 0) s.zero = i;
	}
	s.g = 0;
	s.h = getH(s.a);
	s.id = cantor(s.a);
	printf("%d\n", Astar(s));
	return 0;
}
