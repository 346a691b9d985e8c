/* IDA*: depth-first search that turns back when the Manhattan distance exceeds the moves left. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char GOAL[] = "123804765";
static char tiles[16];

static int apart(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }

static int manhattan(void) {
    int sum = 0;
    for (int cell = 0; cell < 9; cell++)
        if (tiles[cell] != '0') sum += apart(cell, (int)(strchr(GOAL, tiles[cell]) - GOAL));
    return sum;
}

static int solves_within(int moves, int blank, int previous) {
    int h = manhattan();
    if (h == 0 || h > moves) return h == 0;
    for (int next = 0; next < 9; next++) {
        if (apart(blank, next) != 1 || next == previous) continue;
        tiles[blank] = tiles[next];
        tiles[next] = '0';
        if (solves_within(moves - 1, next, blank)) return 1;
        tiles[next] = tiles[blank];
        tiles[blank] = '0';
    }
    return 0;
}

int main(void) {
    if (scanf("%15s", tiles) != 1) return 1;
    int bound = manhattan();
    while (!solves_within(bound, (int)strcspn(tiles, "0"), -1)) bound++;
    printf("%d\n", bound);
    return 0;
}
