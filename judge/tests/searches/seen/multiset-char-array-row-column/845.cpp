#include <bits/stdc++.h>
using namespace std;

struct St {
    char s[10];
    short g, h;
    bool operator<(const St &o) const { return g + h < o.g + o.h; }
};
multiset<St> op;
set<string> cl;

// 不在自己那一行的个数 + 不在自己那一列的个数
short guess(const char *s) {
    short r = 0;
    for (int i = 0; i < 9; i++) {
        if (s[i] == 'x') continue;
        r += (s[i] - '1') / 3 != i / 3;
        r += (s[i] - '1') % 3 != i % 3;
    }
    return r;
}

void add(St u, int a, int b) {
    swap(u.s[a], u.s[b]);
    if (cl.count(u.s)) return;
    u.g++;
    u.h = guess(u.s);
    op.insert(u);
}

int main() {
    St b = {};
    int inv = 0;
    for (int i = 0; i < 9; i++) {
        cin >> b.s[i];
        for (int j = 0; j < i; j++)
            if (b.s[j] != 'x' && b.s[j] > b.s[i]) inv++;
    }
    if (inv % 2) return puts("-1"), 0;
    b.h = guess(b.s);
    op.insert(b);
    while (!op.empty()) {
        St u = *op.begin();
        op.erase(op.begin());
        if (!cl.insert(u.s).second) continue;
        if (!strcmp(u.s, "12345678x")) {
            cout << u.g << endl;
            break;
        }
        int p = strchr(u.s, 'x') - u.s;
        if (p < 6) add(u, p, p + 3);
        if (p > 2) add(u, p, p - 3);
        if (p % 3 != 2) add(u, p, p + 1);
        if (p % 3 != 0) add(u, p, p - 1);
    }
}
