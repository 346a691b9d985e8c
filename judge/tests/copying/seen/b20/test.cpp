#include <bits/stdc++.h>
using namespace std;
struct P {
    string s;
    int step, f;
    friend bool operator<(P a, P b) { return a.f > b.f; }
};
string goal = "135702684";
int mv[4] = {-3, -1, 1, 3};
map<string, int> best;
priority_queue<P> Q;
void add(string s, int step) {
    if (best.count(s) && best[s] <= step) return;
    best[s] = step;
    int f = step;
    for (int i = 0; i < 9; i++) {
        int j = goal.find(s[i]);
        if (j != 4) f += abs(i % 3 - j % 3) + abs(i / 3 - j / 3); // 4是空格的位置
    }
    Q.push({s, step, f});
}
int main() {
    string s;
    cin >> s;
    add(s, 0);
    while (!Q.empty() && Q.top().s != goal) {
        P p = Q.top(); Q.pop();
        if (p.step > best[p.s]) continue;
        int z = p.s.find('0');
        for (int d : mv) {
            int t = z + d;
            if (t < 0 || t > 8) continue;
            if (t / 3 != z / 3 && t % 3 != z % 3) continue; // 不能跨行
            s = p.s;
            swap(s[z], s[t]);
            add(s, p.step + 1);
        }
    }
    cout << best[goal];
    return 0;
}
