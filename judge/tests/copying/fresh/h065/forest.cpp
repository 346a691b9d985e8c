#include <bits/stdc++.h>
using namespace std;
using B = array<int, 9>;
const B goal{1, 3, 5, 7, 0, 2, 6, 8, 4};

int idx(const B& b, int v) { return find(b.begin(), b.end(), v) - b.begin(); }
int dist(int p, int q) { return abs(p % 3 - q % 3) + abs(p / 3 - q / 3); }

int main() {
    B s;
    for (int& v : s) v = getchar() - '0';
    map<B, int> g;
    set<pair<int, B>> open;
    auto push = [&](const B& b, int d) {
        if (g.count(b) && g[b] <= d) return;
        g[b] = d;
        for (int v = 1; v < 9; v++) d += dist(idx(b, v), idx(goal, v));
        open.emplace(d, b);
    };
    push(s, 0);
    while (open.size()) {
        B cur = open.extract(open.begin()).value().second;
        if (cur == goal) break;
        int z = idx(cur, 0);
        for (int p = 0; p < 9; p++)
            if (dist(p, z) == 1) {
                B t = cur;
                swap(t[p], t[z]);
                push(t, g[cur] + 1);
            }
    }
    cout << g[goal] << '\n';
}
