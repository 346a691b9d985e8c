#include <bits/stdc++.h>
using namespace std;

const char *mb = "123804765";
struct ZT {
    char s[10];
    int bu, f;
};
// f小的优先
bool operator<(const ZT &a, const ZT &b) { return a.f < b.f; }

int H(const char *s) {
    int n = 0;
    for (int i = 0; i < 9; i++)
        if (s[i] != '0' && s[i] != mb[i]) n++;
    return n;
}

int main() {
    ZT a;
    scanf("%9s", a.s);
    a.bu = 0;
    a.f = H(a.s);
    priority_queue<ZT> pq;
    set<string> closed;
    pq.push(a);
    int cishu = 0;
    while (!pq.empty() && cishu++ < 500000) {  // 防止死循环
        a = pq.top();
        pq.pop();
        if (strcmp(a.s, mb) == 0) {
            printf("%d\n", a.bu);
            return 0;
        }
        if (closed.count(a.s)) continue;
        closed.insert(a.s);
        int p = strchr(a.s, '0') - a.s;
        int to[4] = {p - 3, p + 3, p % 3 ? p - 1 : -1, p % 3 < 2 ? p + 1 : -1};
        for (int t : to) {
            if (t < 0 || t > 8) continue;
            ZT b = a;
            swap(b.s[p], b.s[t]);
            if (closed.count(b.s)) continue;
            b.bu++;
            b.f = b.bu + H(b.s);
            pq.push(b);
        }
    }
    puts("-1");
}
