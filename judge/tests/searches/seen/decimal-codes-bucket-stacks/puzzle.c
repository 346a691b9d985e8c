#include <stdio.h>
#include <stdlib.h>

#define SLOTS 400009
#define POOL 600000
#define FMAX 100

/* 棋盘存成一个九位整数，f 相同的结点放在同一个桶里 */
static const int TEN[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
static struct { int code, g, link; } pool[POOL];
static int used, bucket[FMAX], keys[SLOTS], best[SLOTS];

static int digit(int code, int i) { return code / TEN[i] % 10; }

static int *best_of(int code)
{
    int k = code % SLOTS;
    while (keys[k] && keys[k] != code) k = (k + 1) % SLOTS;
    if (!keys[k]) { keys[k] = code; best[k] = 1000; }
    return &best[k];
}

static int manhattan(int code)
{
    int s = 0;
    for (int i = 0; i < 9; i++) {
        int t = digit(code, i);
        if (t) s += abs((t - 1) / 3 - i / 3) + abs((t - 1) % 3 - i % 3);
    }
    return s;
}

static void push(int code, int g, int f)
{
    if (used + 1 >= POOL || f >= FMAX) exit(1);
    used++;
    pool[used].code = code;
    pool[used].g = g;
    pool[used].link = bucket[f];
    bucket[f] = used;
    *best_of(code) = g;
}

int main(void)
{
    int start = 0, v;
    for (int i = 0; i < 9 && scanf("%d", &v) == 1; i++) start = start * 10 + v;
    push(start, 0, manhattan(start));
    for (;;) {
        int f = 0, z = 0;
        while (f < FMAX && !bucket[f]) f++;
        if (f == FMAX) return 0;
        int cur = pool[bucket[f]].code, g = pool[bucket[f]].g;
        bucket[f] = pool[bucket[f]].link;
        if (g > *best_of(cur)) continue;
        if (cur == 123456780) { printf("%d\n", g); return 0; }
        while (digit(cur, z)) z++;
        int to[4] = {z - 3, z % 3 < 2 ? z + 1 : -1, z + 3, z % 3 ? z - 1 : -1};
        for (int k = 0; k < 4; k++) {
            if (to[k] < 0 || to[k] > 8) continue;
            int next = cur + digit(cur, to[k]) * (TEN[z] - TEN[to[k]]);
            if (g + 1 < *best_of(next)) push(next, g + 1, g + 1 + manhattan(cur));
        }
    }
}
