#include <stdio.h>
#include <string.h>
#define N 200000
#define MOD 100003
char st[N][10];
int g[N], f[N], nx[N], hd[MOD], tot;
int hp[N], at[N], sz; //手写堆，at记录结点在堆中的位置

void sw(int a, int b) {
    int t = hp[a]; hp[a] = hp[b]; hp[b] = t;
    at[hp[a]] = a; at[hp[b]] = b;
}
void up(int u) {
    while (u > 1 && f[hp[u]] < f[hp[u / 2]]) sw(u, u / 2), u /= 2;
}
void down(int u) {
    int t = u;
    if (u * 2 <= sz && f[hp[u * 2]] < f[hp[t]]) t = u * 2;
    if (u * 2 + 1 <= sz && f[hp[u * 2 + 1]] < f[hp[t]]) t = u * 2 + 1;
    if (t != u) sw(u, t), down(t);
}
int h(char *s) {
    int r = 0;
    for (int i = 0; i < 9; i++) r += s[i] != 'x' && s[i] != '1' + i;
    return r;
}
int get(char *s) {
    unsigned k = 0;
    for (int i = 0; i < 9; i++) k = k * 131 + s[i];
    k %= MOD;
    for (int i = hd[k]; i; i = nx[i])
        if (!strcmp(st[i], s)) return i;
    strcpy(st[++tot], s);
    g[tot] = 99;
    nx[tot] = hd[k];
    return hd[k] = tot;
}
void upd(int v, int d) {
    if (d >= g[v]) return;
    g[v] = d;
    f[v] = d + h(st[v]);
    if (!at[v]) hp[++sz] = v, at[v] = sz;
    up(at[v]);
}
int main() {
    char s[10] = {0};
    int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    for (int i = 0; i < 9; i++) scanf(" %c", s + i);
    upd(get(s), 0);
    while (sz) {
        int u = hp[1];
        sw(1, sz--);
        at[u] = 0;
        down(1);
        if (f[u] == g[u]) {
            printf("%d\n", g[u]);
            return 0;
        }
        int p = strchr(st[u], 'x') - st[u];
        for (int i = 0; i < 4; i++) {
            int x = p / 3 + dx[i], y = p % 3 + dy[i];
            if (x < 0 || y < 0 || x > 2 || y > 2) continue;
            strcpy(s, st[u]);
            s[p] = s[x * 3 + y];
            s[x * 3 + y] = 'x';
            upd(get(s), g[u] + 1);
        }
    }
    puts("-1");
    return 0;
}
