#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int N = 362880;
const int fac[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
int nxt[N], Q[N];
char op[N];

int cantor(int *a) {
    int r = 0;
    for (int i = 0; i < 9; i++) {
        int c = 0;
        for (int j = i + 1; j < 9; j++) c += a[j] < a[i];
        r += c * fac[8 - i];
    }
    return r;
}
void decode(int r, int *a) {
    bool used[10] = {};
    for (int i = 0; i < 9; i++) {
        int c = r / fac[8 - i], v = 1;
        r %= fac[8 - i];
        for (;; v++) if (!used[v] && c-- == 0) break;
        used[a[i] = v] = true;
    }
}
// 从终点反向打表，x 记为 9
void init() {
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    memset(nxt, -1, sizeof nxt);
    int hd = 0, tl = 0, a[9];
    Q[tl++] = nxt[0] = 0;
    while (hd < tl) {
        int u = Q[hd++];
        decode(u, a);
        int p = find(a, a + 9, 9) - a;
        for (int k = 0; k < 4; k++) {
            int r = p / 3 + dr[k], c = p % 3 + dc[k];
            if (r < 0 || c < 0 || r > 2 || c > 2) continue;
            swap(a[p], a[r * 3 + c]);
            int v = cantor(a);
            if (nxt[v] < 0) nxt[v] = u, op[v] = "udlr"[k], Q[tl++] = v;
            swap(a[p], a[r * 3 + c]);
        }
    }
}
int main() {
    init();
    char c;
    int a[9], n = 0;
    while (scanf(" %c", &c) == 1) {
        a[n++] = c == 'x' ? 9 : c - '0';
        if (n < 9) continue;
        n = 0;
        int u = cantor(a);
        if (nxt[u] < 0) { puts("unsolvable"); continue; }
        for (; u; u = nxt[u]) putchar(op[u]);
        puts("");
    }
}
