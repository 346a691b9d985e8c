#include <bits/stdc++.h>
using namespace std;

struct S { int f, g; string b; };
bool operator<(const S &x, const S &y) { return x.f != y.f ? x.f > y.f : x.g < y.g; }

const string END = "135702684";
priority_queue<S> pq;
unordered_map<string, int> best;

void relax(string b, int i, int j, int g) {
    swap(b[i], b[j]);
    auto it = best.find(b);
    if (it != best.end() && it->second <= g) return;
    best[b] = g;
    int h = 0;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++) {
            int k = END.find(b[r * 3 + c]);
            if (k != 4) h += abs(k / 3 - r) + abs(k % 3 - c);
        }
    pq.push({g + h, g, b});
}

int main() {
    string s; cin >> s;
    relax(s, 0, 0, 0);
    while (!pq.empty()) {
        S t = pq.top(); pq.pop();
        if (t.g > best[t.b]) continue;
        if (t.b == END) { printf("%d\n", t.g); return 0; }
        int z = t.b.find('0');
        if (z >= 3) relax(t.b, z, z - 3, t.g + 1);
        if (z < 6) relax(t.b, z, z + 3, t.g + 1);
        if (z % 3 > 0) relax(t.b, z, z - 1, t.g + 1);
        if (z % 3 < 2) relax(t.b, z, z + 1, t.g + 1);
    }
}
