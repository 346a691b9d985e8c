#include <iostream>
#include <string>
#include <set>
#include <map>
#include <stdlib.h>
#include <windows.h>
using namespace std;

#define MUBIAO "135702684"
#define KAISHI "715032684"
//#define KAISHI "150732684"

struct Xinxi { int bushu; string shangyige; };
map<string, Xinxi> jilu;

int qifa(const string &s) {
	const string m = MUBIAO;
	int zong = 0;
	for (int a = 0; a < 9; a++) {
		int b = s.find(m[a]);
		if (m[a] > '0') zong += abs(a % 3 - b % 3) + abs(a / 3 - b / 3);
	}
	return zong;
}

void hua(string s) {
	s[s.find('0')] = '#';
	cout << "+-------+\n";
	for (int h = 0; h < 3; h++)
		cout << "| " << s[h * 3] << " " << s[h * 3 + 1] << " " << s[h * 3 + 2] << " |\n";
	cout << "+-------+\n";
}

int main() {
	DWORD t = GetTickCount();
	string s = KAISHI;
	cout << "初始：\n"; hua(s);
	cout << "目标：\n"; hua(MUBIAO);
	set< pair<int, string> > kai;
	jilu[s].bushu = 0;
	kai.insert(make_pair(qifa(s), s));
	while (!kai.empty() && (s = kai.begin()->second) != MUBIAO) {
		kai.erase(kai.begin());
		int k = s.find('0'), b = jilu[s].bushu + 1;
		for (int j = k - 3; j <= k + 3; j += 2) {
			if (j < 0 || j > 8 || (j / 3 != k / 3 && j % 3 != k % 3)) continue;
			string x = s;
			x[k] = s[j]; x[j] = '0';
			if (jilu.find(x) == jilu.end() || b < jilu[x].bushu) {
				jilu[x].bushu = b;
				jilu[x].shangyige = s;
				kai.insert(make_pair(b + qifa(x), x));
			}
		}
	}
	if (s == MUBIAO) {
		cout << "过程（倒序）：\n";
		for (; s != ""; s = jilu[s].shangyige) hua(s);
		cout << "最少移动 " << jilu[MUBIAO].bushu << " 次，耗时 " << GetTickCount() - t << " ms\n";
	} else cout << "宝石摆不成目标的样子\n";
	system("PAUSE");
	return 0;
}
