#include<iostream>
#include<queue>
#include<map>
#include<vector>
#include<cstdlib>
#include<ctime>
using namespace std;

struct Node {
	int a[3][3];
	int g, h;
	Node* father;
};
struct cmp {
	bool operator()(Node* x, Node* y) { return x->g + x->h > y->g + y->h; }
};
Node S, G;
int dx[4] = { -1,1,0,0 }, dy[4] = { 0,0,-1,1 };

int code(Node* p) {
	int s = 0;
	for (int i = 0; i < 9; i++) s = s * 10 + p->a[i / 3][i % 3];
	return s;
}
//计算估价函数
int getH(Node* p) {
	int h = 0;
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			for (int m = 0; m < 3; m++)
				for (int n = 0; n < 3; n++)
					if (p->a[i][j] && p->a[i][j] == G.a[m][n]) h += abs(i - m) + abs(j - n);
	return h;
}
//求逆序数
int nixu(Node* p) {
	int s = 0;
	for (int i = 0; i < 9; i++)
		for (int j = 0; j < i; j++)
			if (p->a[i / 3][i % 3] && p->a[j / 3][j % 3] > p->a[i / 3][i % 3]) s++;
	return s;
}
void print(Node* p) {
	if (p->father) print(p->father);
	cout << "第" << p->g << "步：" << endl;
	for (int i = 0; i < 3; i++) {
		for (int j = 0; j < 3; j++) cout << p->a[i][j] << " ";
		cout << endl;
	}
}
int main() {
	cout << "请输入初始状态（0代表空格）：" << endl;
	for (int i = 0; i < 9; i++) cin >> S.a[i / 3][i % 3];
	cout << "请输入目标状态：" << endl;
	for (int i = 0; i < 9; i++) cin >> G.a[i / 3][i % 3];
	if (nixu(&S) % 2 != nixu(&G) % 2) {
		cout << "两状态之间不可达，无解" << endl;
		system("pause");
		return 0;
	}
	clock_t t = clock();
	priority_queue<Node*, vector<Node*>, cmp> open;
	map<int, bool> close;
	S.h = getH(&S);
	open.push(&S);
	while (!open.empty()) {
		Node* p = open.top(); open.pop();
		if (p->h == 0) {
			print(p);
			cout << "至少要移动" << p->g << "步，扩展了" << close.size() << "个结点" << endl;
			break;
		}
		if (close.count(code(p))) continue;
		close[code(p)] = true;
		int z = 0;
		while (p->a[z / 3][z % 3]) z++;
		for (int k = 0; k < 4; k++) {
			int x = z / 3 + dx[k], y = z % 3 + dy[k];
			if (x < 0 || x>2 || y < 0 || y>2) continue;
			Node* q = new Node(*p);
			swap(q->a[x][y], q->a[z / 3][z % 3]);
			q->g++; q->h = getH(q); q->father = p;
			open.push(q);
		}
	}
	cout << "用时" << (clock() - t) * 1000.0 / CLOCKS_PER_SEC << "ms" << endl;
	system("pause");
	return 0;
}
