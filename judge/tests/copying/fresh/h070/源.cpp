#define _CRT_SECURE_NO_WARNINGS
#include <iostream>
#include <vector>
#include <map>
using namespace std;

class Chess {
public:
	vector<int> num;
	int g = 0;
	int f = 0;
	bool done = false;
};

vector<Chess> pool;
map<vector<int>, int> number;   //状态对应的下标
vector<int> goal = { 1,2,3,8,0,4,7,6,5 };

int Distance(vector<int> v) {
	int where[9];
	for (int i = 0; i < 9; i++) {
		where[v[i]] = i;
	}
	int d = 0;
	for (int i = 0; i < 9; i++) {
		if (goal[i] == 0) continue;
		int a = where[goal[i]] / 3 - i / 3;
		int b = where[goal[i]] % 3 - i % 3;
		if (a < 0) a = -a;
		if (b < 0) b = -b;
		d = d + a + b;
	}
	return d;
}

int Parity(vector<int> v) {
	int p = 0;
	for (int i = 0; i < 9; i++)
		for (int j = i; j < 9; j++)
			if (v[j] != 0 && v[i] > v[j]) p = 1 - p;
	return p;
}

int Choose() {
	int k = -1;
	for (int i = 0; i < (int)pool.size(); i++) {
		if (pool[i].done) continue;
		if (k == -1 || pool[i].f <= pool[k].f) k = i;
	}
	return k;
}

void Add(vector<int> v, int g) {
	if (number.find(v) == number.end()) {
		Chess c;
		c.num = v;
		c.g = 9999;
		number[v] = pool.size();
		pool.push_back(c);
	}
	Chess& c = pool[number[v]];
	if (g < c.g) {
		c.g = g;
		c.f = g + Distance(v);
	}
}

int main() {
	vector<int> v(9);
	int n;
	cin >> n;
	for (int i = 8; i >= 0; i--) {
		v[i] = n % 10;
		n /= 10;
	}
	if (Parity(v) != Parity(goal)) {
		cout << -1 << endl;
		return 0;
	}
	Add(v, 0);
	int k;
	while ((k = Choose()) >= 0 && pool[k].num != goal) {
		pool[k].done = true;
		int z = 0;
		while (pool[k].num[z]) z++;
		int x[4] = { z / 3,z / 3,z / 3 + 1,z / 3 - 1 };
		int y[4] = { z % 3 + 1,z % 3 - 1,z % 3,z % 3 };
		for (int i = 0; i < 4; i++) {
			if (x[i] > 2 || y[i] > 2 || x[i] < 0 || y[i] < 0) continue;
			v = pool[k].num;
			swap(v[z], v[x[i] * 3 + y[i]]);
			Add(v, pool[k].g + 1);
		}
	}
	cout << pool[k].g << endl;
	//system("pause");
	return 0;
}
