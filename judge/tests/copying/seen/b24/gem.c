#include <stdio.h>
#include <stdlib.h>

#define M 1000003

int pw[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
int home[9] = {4, 0, 5, 1, 8, 2, 6, 3, 7}; // 每个数字的目标下标
int nb[9][5] = {
    {1, 3, -1},    {0, 2, 4, -1},    {1, 5, -1},
    {0, 4, 6, -1}, {1, 3, 5, 7, -1}, {2, 4, 8, -1},
    {3, 7, -1},    {4, 6, 8, -1},    {5, 7, -1}
};

int keys[M], val[M];
long long heap[M]; // 高32位是f，低32位是状态
int sz;

// 开放寻址
int slot(int x) {
    int i = x % M;
    while (keys[i] && keys[i] != x) i = (i + 1) % M;
    return i;
}

void swp(int i, int j) {
    long long t = heap[i];
    heap[i] = heap[j];
    heap[j] = t;
}

void up(int u) {
    while (u / 2 && heap[u] < heap[u / 2]) {
        swp(u, u / 2);
        u /= 2;
    }
}

void down(int u) {
    int t = u;
    if (u * 2 <= sz && heap[u * 2] < heap[t]) t = u * 2;
    if (u * 2 + 1 <= sz && heap[u * 2 + 1] < heap[t]) t = u * 2 + 1;
    if (t != u) {
        swp(t, u);
        down(t);
    }
}

int digit(int x, int i) { return x / pw[i] % 10; }

int man(int x) {
    int r = 0;
    for (int i = 0; i < 9; i++) {
        int d = digit(x, i);
        if (d) r += abs(home[d] / 3 - i / 3) + abs(home[d] % 3 - i % 3);
    }
    return r;
}

int main(void) {
    int s;
    scanf("%d", &s);
    keys[slot(s)] = s;
    heap[++sz] = s;
    while (sz) {
        int x = (int)(heap[1] & 0xffffffff);
        heap[1] = heap[sz--];
        down(1);
        int g = val[slot(x)];
        if (x == 135702684) {
            printf("%d\n", g);
            return 0;
        }
        int z = 0;
        while (digit(x, z)) z++;
        for (int *p = nb[z]; *p != -1; p++) {
            int y = x + digit(x, *p) * (pw[z] - pw[*p]); // 直接加减，不用拆开
            int k = slot(y);
            if (!keys[k] || val[k] > g + 1) {
                keys[k] = y;
                val[k] = g + 1;
                heap[++sz] = (long long)(g + 1 + man(y)) << 32 | y;
                up(sz);
            }
        }
    }
    return 0;
}
