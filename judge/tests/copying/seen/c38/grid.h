#pragma once
#include <iostream>

const int LEN = 3;
const int LAST = LEN - 1;
const char SPACE = '0';
const char ANSWER[LEN][LEN] = {{'1', '3', '5'},
                               {'7', '0', '2'},
                               {'6', '8', '4'}};

// 结点
struct Grid
{
	bool closed;
	int f, g;
	char m[LEN][LEN];
};

inline bool differs(Grid &p, Grid &q)
{
	int y = 0;
	while (y < LEN)
	{
		int x = 0;
		while (x < LEN)
		{
			if (!(q.m[y][x] == p.m[y][x])) return true;
			++x;
		}
		++y;
	}
	return false;
}

inline int digitSum(Grid p)
{
	int t = 0;
	for (int n = 0; n < LEN * LEN; ++n) t += p.m[n / LEN][n % LEN] - SPACE;
	return t;
}

// 不在位的个数
inline int offPlace(Grid p)
{
	int y = 0, bad = 0;
	while (y < LEN)
	{
		for (int x = 0; x < LEN; ++x)
		{
			char ch = p.m[y][x];
			if (ANSWER[y][x] == ch || SPACE == ch) continue;
			bad += 1;
		}
		++y;
	}
	return bad;
}
