/* IDA* whose Manhattan distance counts the blank, and so guesses too high. */
#include <stdio.h>
#include <stdlib.h>

static int tiles[16];
static char path[100];

static int apart(int a, int b) { return abs(a / 4 - b / 4) + abs(a % 4 - b % 4); }

static int estimate(void) {
    int sum = 0;
    for (int cell = 0; cell < 16; cell++) sum += apart(cell, (tiles[cell] + 15) % 16);
    return sum;
}

static int search(int g, int bound, int blank, int previous) {
    static const int steps[] = {-4, 4, -1, 1};
    int h = estimate();
    path[g] = 0;
    if (h == 0 || g + h > bound) return h == 0;
    for (int move = 0; move < 4; move++) {
        int next = blank + steps[move];
        if (next < 0 || next > 15 || apart(blank, next) != 1 || next == previous) continue;
        tiles[blank] = tiles[next];
        tiles[next] = 0;
        path[g] = "udlr"[move];
        if (search(g + 1, bound, next, blank)) return 1;
        tiles[next] = tiles[blank];
        tiles[blank] = 0;
    }
    return 0;
}

int main(void) {
    int blank = 0, bound = 0;
    for (int cell = 0; cell < 16; cell++) {
        if (scanf("%d", &tiles[cell]) != 1) return 1;
        if (tiles[cell] == 0) blank = cell;
    }
    while (!search(0, bound, blank, -1)) bound++;
    puts(path);
    return 0;
}
