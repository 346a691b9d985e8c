// 反向BFS打表 + 康托展开
#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int MAXN = 362880;
int fac[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
int fa[MAXN], que[MAXN];
char how[MAXN];
int mv[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
char rev[] = "durl";

int cantor(int *s) {
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        int num = 0;
        for (int j = i + 1; j < 9; j++) num += s[j] < s[i];
        sum += num * fac[8 - i];
    }
    return sum;
}
void decantor(int x, int *s) {
    bool used[10] = {0};
    for (int i = 0; i < 9; i++) {
        int t = x / fac[8 - i], v;
        x %= fac[8 - i];
        for (v = 1; v <= 9; v++)
            if (!used[v] && t-- == 0) break;
        s[i] = v;
        used[v] = true;
    }
}
void init() {
    memset(fa, -1, sizeof fa);
    int head = 0, tail = 0, s[9];
    que[tail++] = 0;
    fa[0] = 0;
    while (head < tail) {
        int u = que[head++];
        decantor(u, s);
        int p = find(s, s + 9, 9) - s;
        for (int i = 0; i < 4; i++) {
            int x = p / 3 + mv[i][0], y = p % 3 + mv[i][1];
            if (x < 0 || x > 2 || y < 0 || y > 2) continue;
            swap(s[p], s[x * 3 + y]);
            int v = cantor(s);
            if (fa[v] < 0) fa[v] = u, how[v] = rev[i], que[tail++] = v;
            swap(s[p], s[x * 3 + y]);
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
        if (fa[u] < 0) { puts("unsolvable"); continue; }
        for (; u; u = fa[u]) putchar(how[u]);
        puts("");
    }
}
