#include <bits/stdc++.h>
using namespace std;
const string T = "135702684";
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int h(const string &s) {
    int r = 0;
    for (int i = 0; i < 9; i++) {
        if (s[i] == '0') continue;
        int j = T.find(s[i]);
        r += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    }
    return r;
}
int main() {
    string s;
    cin >> s;
    map<string, int> best;
    priority_queue<tuple<int, int, string>, vector<tuple<int, int, string>>, greater<>> q;
    best[s] = 0;
    q.emplace(h(s), 0, s);
    while (!q.empty()) {
        auto [f, g, u] = q.top();
        q.pop();
        if (g > best[u]) continue;
        if (u == T) { cout << g << endl; break; }
        int p = u.find('0');
        for (int k = 0; k < 4; k++) {
            int x = p / 3 + dx[k], y = p % 3 + dy[k];
            if (x < 0 || x > 2 || y < 0 || y > 2) continue;
            string v = u;
            swap(v[p], v[x * 3 + y]);
            if (!best.count(v) || g + 1 < best[v]) {
                best[v] = g + 1;
                q.emplace(g + 1 + h(v), g + 1, v);
            }
        }
    }
    return 0;
}
