#include <stdlib.h>
#include <stdio.h>

#define CELLS 9
#define BASE 10
#define FINISH 135702684
#define PQ_CAP 400000
#define PRIME 400009

static const int dest[CELLS] = {4, 0, 5, 1, 8, 2, 6, 3, 7};
static int pq_len;
static long long pq[PQ_CAP];
static int steps[PRIME];
static int codes[PRIME];

static int apart(int a, int b) {
    return abs(b % 3 - a % 3) + abs(b / 3 - a / 3);
}

int table_load(void) {
    int n = 0;
    for (int k = 0; k < PRIME; k++) n += codes[k] != 0;
    return n;
}

static long long pq_take(void) {
    int at = 0;
    long long result = pq[0];
    pq_len--;
    long long tail = pq[pq_len];
    for (int kid = 1; pq_len > kid; kid = at * 2 + 1) {
        if (pq_len > kid + 1 && pq[kid] > pq[kid + 1]) kid++;
        if (tail <= pq[kid]) break;
        pq[at] = pq[kid];
        at = kid;
    }
    pq[at] = tail;
    return result;
}

static void pq_put(long long item) {
    int at, up;
    for (at = pq_len; at != 0; at = up) {
        up = (at - 1) / 2;
        if (item >= pq[up]) break;
        pq[at] = pq[up];
    }
    pq[at] = item;
    pq_len++;
}

static int slot_of(int code) {
    int s;
    for (s = code % PRIME; code != codes[s] && 0 != codes[s]; s = (1 + s) % PRIME) {}
    return s;
}

static void consider(int moves, const int *b) {
    int total = moves, code = 0, k = 0;
    while (k < CELLS) {
        if (b[k] != 0) total += apart(k, dest[b[k]]);
        code = b[k] + BASE * code;
        k++;
    }
    int s = slot_of(code);
    if (codes[s] == 0 || moves < steps[s]) {
        pq_put(code | (long long)total << 32);
        steps[s] = moves;
        codes[s] = code;
    }
}

static int unpack(int code, int *b) {
    int gap = 0, k = CELLS;
    while (k--) {
        b[k] = code % BASE;
        if (b[k] == 0) gap = k;
        code /= BASE;
    }
    return gap;
}

int main(void) {
    int b[CELLS];
    for (int k = 0; k < CELLS; k++) {
        if (1 != scanf("%1d", &b[k])) return 1;
    }
    consider(0, b);
    while (pq_len > 0) {
        int code = pq_take() & 0xffffffff;
        int moves = steps[slot_of(code)];
        if (FINISH == code) {
            printf("%d\n", moves);
            return 0;
        }
        int gap = unpack(code, b);
        for (int k = 0; k < CELLS; k++) {
            if (apart(k, gap) != 1) continue;
            b[gap] = b[k]; b[k] = 0;
            consider(1 + moves, b);
            b[k] = b[gap]; b[gap] = 0;
        }
    }
    return 0;
}
