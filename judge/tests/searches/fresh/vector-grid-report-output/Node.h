#pragma once
#include <vector>
#include <iostream>
using namespace std;
typedef vector<vector<int>> Qipan;
class Node
{
public:
	Qipan qp;
	int d, w;      //深度 不在位数
	Node* parent;
	Node(Qipan q, Node* p) :qp(q), parent(p) { d = p ? p->d + 1 : 0; w = 0; }
	int f() { return d + w; }
	void show()
	{
		for (auto& r : qp) {
			for (int v : r) cout << v << " ";
			cout << endl;
		}
		cout << endl;
	}
};
