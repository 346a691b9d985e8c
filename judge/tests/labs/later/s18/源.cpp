#include<iostream>
#include<queue>
#include<map>
#include<string>
#include<cstdlib>
using namespace std;
string st, ed = "123804765";
struct node { string s; int g, f; bool operator<(const node& b)const { return f > b.f; } };
map<string, string> pre; map<string, int> dep;
int H(string s) {
	int r = 0;
	for (int i = 0; i < 9; i++) if (s[i] != '0') { int p = ed.find(s[i]); r += abs(p / 3 - i / 3) + abs(p % 3 - i % 3); }
	return r;
}
void dayin(string s) {
	if (s != st) dayin(pre[s]);
	cout << "第" << dep[s] << "步:\n";
	for (int i = 0; i < 9; i++) cout << s[i] << (i % 3 == 2 ? "\n" : "\t");
}
void Astar() {
	pre.clear(); dep.clear();
	priority_queue<node> q; q.push({ st,0,H(st) }); dep[st] = 0;
	int dx[] = { 0,0,1,-1 }, dy[] = { 1,-1,0,0 };
	while (q.size()) {
		node t = q.top(); q.pop();
		if (t.s == ed) { dayin(ed); cout << "求解完成，共生成" << dep.size() << "个结点\n"; return; }
		int z = t.s.find('0');
		for (int i = 0; i < 4; i++) {
			int x = z / 3 + dx[i], y = z % 3 + dy[i];
			if (x < 0 || y < 0 || x>2 || y>2) continue;
			string n = t.s; swap(n[z], n[x * 3 + y]);
			if (!dep.count(n) || dep[n] > t.g + 1) { dep[n] = t.g + 1; pre[n] = t.s; q.push({ n,t.g + 1,t.g + 1 + H(n) }); }
		}
	}
	cout << "无解\n";
}
int main() {
	int op = -1;
	while (1) {
		cout << "┌──────────┐\n 1 使用示例\n 2 手动输入\n 0 退出系统\n└──────────┘\n请输入选项:";
		cin >> op;
		switch (op) {
		case 1: st = "283164705"; Astar(); break;
		case 2: st = ""; cout << "请输入3*3矩阵:\n";
			for (int i = 0; i < 9; i++) { int x = 0; cin >> x; st += char(x + 48); }
			Astar(); break;
		case 0: return 0;
		default: cout << "没有这个选项\n";
		}
		system("pause"); system("cls");
	}
}
