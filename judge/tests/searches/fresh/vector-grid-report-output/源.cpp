#include "Node.h"
#include <map>
Qipan target = { {1,2,3},{8,0,4},{7,6,5} };
vector<Node*> openT;
map<Qipan, Node*> allT;

int W(Qipan q)
{
	int n = 0;
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			if (q[i][j] != 0 && q[i][j] != target[i][j]) n++;
	return n;
}
void jiaru(Node* p, int x, int y, int a, int b)
{
	Qipan q = p->qp;
	swap(q[x][y], q[a][b]);
	if (allT.find(q) == allT.end()) {
		Node* n = new Node(q, p);
		n->w = W(q);
		allT[q] = n;
		openT.push_back(n);
	}
	else if (allT[q]->d > p->d + 1) {//修改指针
		allT[q]->d = p->d + 1;
		allT[q]->parent = p;
	}
}
void dayin(Node* p) { if (p == NULL)return; dayin(p->parent); p->show(); }
int main()
{
	Qipan s(3, vector<int>(3));
	cout << "请输入初始状态（空格用0表示）：" << endl;
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++) cin >> s[i][j];
	Node* root = new Node(s, NULL);
	root->w = W(s);
	openT.push_back(root); allT[s] = root;
	while (!openT.empty())
	{
		int m = 0;
		for (int i = 1; i < openT.size(); i++)
			if (openT[i]->f() <= openT[m]->f()) m = i;
		Node* p = openT[m];
		openT.erase(openT.begin() + m);
		if (p->qp == target) {
			cout << "移动过程如下：" << endl;
			dayin(p);
			cout << "最少步数：" << p->d << endl;
			return 0;
		}
		int x = 0, y = 0;
		for (int i = 0; i < 9; i++) if (p->qp[i / 3][i % 3] == 0) x = i / 3, y = i % 3;
		if (y > 0) jiaru(p, x, y, x, y - 1);
		if (x > 0) jiaru(p, x, y, x - 1, y);
		if (y < 2) jiaru(p, x, y, x, y + 1);
		if (x < 2) jiaru(p, x, y, x + 1, y);
	}
	cout << "无解" << endl;
}
