#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char s[400000][10], *T = "135702684";
unsigned char seen[43046721];
int g[400000], nx[400000], head[99], n = 1;
int code(char *p) { int c = 0; for (int i = 0; i < 8; i++) c = c * 9 + p[i] - '0'; return c; }
/* head[f] is a list of the boards with that f */
void add(int d) {
    int f = d, c = code(s[n]);
    if (seen[c] && seen[c] <= d + 1) return;
    seen[c] = d + 1;
    for (int i = 0; i < 9; i++) {
        int j = strchr(T, s[n][i]) - T;
        if (j != 4) f += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    }
    g[n] = d; nx[n] = head[f]; head[f] = n++;
}
int main() {
    scanf("%9s", s[1]);
    add(0);
    for (int f = 0; f < 60; f++)
        while (head[f]) {
            int u = head[f], z = strchr(s[u], '0') - s[u];
            head[f] = nx[u];
            if (!strcmp(s[u], T)) { printf("%d\n", g[u]); return 0; }
            for (int d = -3; d <= 3; d += 2) {
                int p = z + d;
                if (p < 0 || p > 8 || (p / 3 != z / 3 && p % 3 != z % 3)) continue;
                memcpy(s[n], s[u], 10);
                s[n][z] = s[n][p]; s[n][p] = '0';
                add(g[u] + 1);
            }
        }
}
