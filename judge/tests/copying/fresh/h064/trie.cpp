#include <bits/stdc++.h>
using namespace std;
// 字典树判重 + 桶
const int N = 700000;
int son[N][9], tot, val[N];
char str[12];
const char *ed = "135702684";
int w[9][9];
struct Rec {
    char c[9];
    char z, g;
};
stack<Rec> box[80];

int &slot(const char *c) {
    int p = 0;
    for (int i = 0; i < 7; i++) { // 前7位就能确定
        int &t = son[p][(int)c[i]];
        if (!t) val[t = ++tot] = 100;
        p = t;
    }
    int &t = son[p][(int)c[7]];
    if (!t) val[t = ++tot] = 100;
    return val[t];
}

int main() {
    ios::sync_with_stdio(false);
    cin >> str;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++)
            w[ed[i] - '0'][j] = i == 4 ? 0 : abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    Rec r{};
    int f = 0;
    for (int i = 0; i < 9; i++) {
        r.c[i] = str[i] ^ 48;
        f += w[(int)r.c[i]][i];
        if (!r.c[i]) r.z = i;
    }
    slot(r.c) = 0;
    box[f].push(r);
    for (; f < 70; f++)
        while (!box[f].empty()) {
            r = box[f].top(), box[f].pop();
            if (r.g == f) return cout << f << '\n', 0;
            int to[4], n = 0;
            if (r.z % 3) to[n++] = r.z - 1;
            if (r.z % 3 < 2) to[n++] = r.z + 1;
            if (r.z / 3) to[n++] = r.z - 3;
            if (r.z / 3 < 2) to[n++] = r.z + 3;
            while (n--) {
                Rec t = r;
                int v = t.c[to[n]];
                t.c[(int)r.z] = v, t.c[to[n]] = 0, t.z = to[n], t.g++;
                int &old = slot(t.c);
                if (t.g >= old) continue;
                old = t.g;
                box[f + 1 + w[v][(int)r.z] - w[v][to[n]]].push(t);
            }
        }
    puts("-1");
}
