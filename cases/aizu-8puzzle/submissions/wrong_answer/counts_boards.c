/* Counts the boards on the path, and not the moves. */
#include <stdio.h>
#include <stdlib.h>

static int tiles[9];

static int manhattan(void) {
    int total = 0;
    for (int cell = 0; cell < 9; cell++) {
        int home = (tiles[cell] + 8) % 9;
        if (tiles[cell]) total += abs(cell / 3 - home / 3) + abs(cell % 3 - home % 3);
    }
    return total;
}

static int reaches(int blank, int came_from, int moves) {
    int h = manhattan();
    if (h == 0 || h > moves) return h == 0;
    for (int cell = 0; cell < 9; cell++) {
        if (abs(cell / 3 - blank / 3) + abs(cell % 3 - blank % 3) != 1 || cell == came_from) continue;
        tiles[blank] = tiles[cell], tiles[cell] = 0;
        if (reaches(cell, blank, moves - 1)) return 1;
        tiles[cell] = tiles[blank], tiles[blank] = 0;
    }
    return 0;
}

int main(void) {
    int blank = 0, bound = 0;
    for (int cell = 0; cell < 9; cell++) {
        if (scanf("%d", &tiles[cell]) != 1) return 1;
        if (!tiles[cell]) blank = cell;
    }
    while (!reaches(blank, -1, bound)) bound++;
    printf("%d\n", bound + 1);
    return 0;
}
