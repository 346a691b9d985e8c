/* Fault: takes any board that needs more than 20 moves for unsolvable. */
#include <stdio.h>
#include <stdlib.h>

int a[9];

int search(int left, int x, int from) {
    int wrong = 0;
    for (int i = 0; i < 9; i++) wrong += i != x && a[i] != i + 1;
    if (!wrong) return 1;
    for (int y = 0; y < 9 && wrong <= left; y++) {
        if (y == from || abs(x / 3 - y / 3) + abs(x % 3 - y % 3) != 1) continue;
        a[x] = a[y];
        if (search(left - 1, y, x)) return 1;
        a[y] = a[x];
    }
    return 0;
}

int main(void) {
    int x = 0, depth = 0;
    for (int i = 0; i < 9; i++) {
        char c;
        if (scanf(" %c", &c) != 1) return 1;
        if (c == 'x') x = i;
        a[i] = c - '0';
    }
    while (depth <= 20 && !search(depth, x, -1)) depth++;
    printf("%d\n", depth <= 20 ? depth : -1);
    return 0;
}
