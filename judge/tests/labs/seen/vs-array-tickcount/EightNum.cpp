// EightNum.cpp : 定义控制台应用程序的入口点。
//

#include "stdafx.h"
#include <windows.h>
#include <iostream>
#include <queue>
#include <vector>
#include <unordered_set>
using namespace std;

int g_Start[3][3] = { { 2, 8, 3 }, { 1, 6, 4 }, { 7, 0, 5 } };
//int g_Start[3][3] = { { 5, 6, 7 }, { 4, 0, 8 }, { 3, 2, 1 } };
int g_End[3][3] = { { 1, 2, 3 }, { 8, 0, 4 }, { 7, 6, 5 } };

struct CNode
{
	int m[3][3];
	int nDepth, nParent;
};
vector<CNode> g_Nodes;

__int64 GetKey(const CNode& n)
{
	__int64 k = 0;
	for (int i = 0; i < 9; i++) k = k * 16 + n.m[i / 3][i % 3];
	return k;
}

int GetH(const CNode& n)
{
	int nSum = 0;
	for (int i = 0; i < 9; i++)
		for (int j = 0; j < 9; j++)
			if (n.m[i / 3][i % 3] != 0 && n.m[i / 3][i % 3] == g_End[j / 3][j % 3])
				nSum += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
	return nSum;
}

void PrintPath(int id)
{
	if (id < 0) return;
	PrintPath(g_Nodes[id].nParent);
	cout << "------第" << g_Nodes[id].nDepth << "步------" << endl;
	for (int i = 0; i < 3; i++)
		cout << g_Nodes[id].m[i][0] << "  " << g_Nodes[id].m[i][1] << "  " << g_Nodes[id].m[i][2] << endl;
}

int _tmain(int argc, _TCHAR* argv[])
{
	DWORD dwBegin = GetTickCount();
	CNode root;
	memcpy(root.m, g_Start, sizeof(root.m));
	root.nDepth = 0;
	root.nParent = -1;
	g_Nodes.push_back(root);
	priority_queue<pair<int, int> > open;
	unordered_set<__int64> closed;
	open.push(make_pair(-GetH(root), 0));
	while (!open.empty())
	{
		int id = open.top().second;
		open.pop();
		CNode cur = g_Nodes[id];
		if (GetH(cur) == 0)
		{
			PrintPath(id);
			break;
		}
		if (!closed.insert(GetKey(cur)).second) continue;
		int z = 0;
		while (cur.m[z / 3][z % 3]) z++;
		for (int k = 0; k < 9; k++)
		{
			if (abs(k / 3 - z / 3) + abs(k % 3 - z % 3) != 1) continue;
			CNode son = cur;
			swap(son.m[z / 3][z % 3], son.m[k / 3][k % 3]);
			son.nDepth++;
			son.nParent = id;
			g_Nodes.push_back(son);
			open.push(make_pair(-son.nDepth - GetH(son), (int)g_Nodes.size() - 1));
		}
	}
	cout << "生成结点" << g_Nodes.size() << "个，用时" << GetTickCount() - dwBegin << "毫秒" << endl;
	system("pause");
	return 0;
}
