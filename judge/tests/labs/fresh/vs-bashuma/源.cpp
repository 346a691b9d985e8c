#define _CRT_SECURE_NO_WARNINGS
#include<iostream>
#include<queue>
#include<set>
#include<stack>
#include<ctime>
#include<cstdlib>
using namespace std;

struct Node
{
	int a[3][3];
	int g, h;
	Node* parent;
};
struct cmp { bool operator()(Node* x, Node* y) { return x->g + x->h > y->g + y->h; } };
int tx[9], ty[9];//目标位置

int H(Node* p)
{
	int s = 0;
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			if (p->a[i][j]) s += abs(i - tx[p->a[i][j]]) + abs(j - ty[p->a[i][j]]);
	return s;
}
int code(Node* p)
{
	int s = 0;
	for (int i = 0; i < 9; i++) s = s * 10 + p->a[i / 3][i % 3];
	return s;
}
int main()
{
	Node* s = new Node();
	cout << "请输入初始状态（0代表空格）：" << endl;
	for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) cin >> s->a[i][j];
	cout << "请输入目标状态：" << endl;
	for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) { int v; cin >> v; tx[v] = i; ty[v] = j; }
	clock_t t0 = clock();
	s->h = H(s);
	priority_queue<Node*, vector<Node*>, cmp> open;
	set<int> close;
	open.push(s);
	int d[4][2] = { {-1,0},{1,0},{0,-1},{0,1} };
	while (!open.empty())
	{
		Node* p = open.top(); open.pop();
		if (p->h == 0)
		{
			stack<Node*> st;
			for (Node* q = p; q; q = q->parent) st.push(q);
			cout << "至少要移动" << st.size() - 1 << "步" << endl;
			for (; !st.empty(); st.pop())
			{
				Node* q = st.top();
				for (int i = 0; i < 3; i++) cout << q->a[i][0] << "\t" << q->a[i][1] << "\t" << q->a[i][2] << endl;
				cout << "g=" << q->g << " h=" << q->h << " f=" << q->g + q->h << "\n\n";
			}
			break;
		}
		if (!close.insert(code(p)).second) continue;
		int k = 0;
		while (p->a[k / 3][k % 3]) k++;
		for (int i = 0; i < 4; i++)
		{
			int x = k / 3 + d[i][0], y = k % 3 + d[i][1];
			if (x < 0 || x>2 || y < 0 || y>2) continue;
			Node* q = new Node(*p);
			swap(q->a[x][y], q->a[k / 3][k % 3]);
			q->g++; q->h = H(q); q->parent = p;
			open.push(q);
		}
	}
	cout << "运行时间：" << clock() - t0 << "ms" << endl;
	system("pause");
	return 0;
}
