/* gcc main.c heap.c -o solver
 * TODO free the nodes */
#include <stdio.h>
#include <stdlib.h>
#include "heap.h"

int estimate(const char *b)
{
    int e = 0;
    for (int i = 0; i < 9; i++)
        if (b[i] != '0') e += abs(i % 3 - (b[i] - '1') % 3) + abs(i / 3 - (b[i] - '1') / 3);
    return e;
}

void try_move(state *s, int from, int to, const char *how)
{
    if (s->up && s->up->b[to] == '0') return; /* dont undo the last move */
    state *t = malloc(sizeof *t);
    *t = *s;
    t->b[from] = t->b[to];
    t->b[to] = '0';
    t->depth++;
    t->score = t->depth + estimate(t->b);
    t->how = how;
    t->up = s;
    heap_push(t);
}

void trace(state *s)
{
    if (!s->up) return;
    trace(s->up);
    printf("%2d. %s\n", s->depth, s->how);
}

int main(void)
{
    state first = {0}, *s;
    int inv = 0;
    for (int i = 0; i < 9; i++) {
        int v;
        printf("tile %d: ", i + 1);
        if (scanf("%d", &v) != 1 || v < 0 || v > 8) { puts("bad tile"); return 1; }
        first.b[i] = '0' + v;
        for (int j = 0; j < i; j++) inv += v && first.b[j] > first.b[i];
    }
    if (inv % 2) { printf("\n%d inversions, impossible to solve\n", inv); return 0; }
    for (s = &first; estimate(s->b); s = heap_pop()) {
        int z = 0;
        while (s->b[z] != '0') z++;
        if (z >= 3) try_move(s, z, z - 3, "up");
        if (z < 6) try_move(s, z, z + 3, "down");
        if (z % 3) try_move(s, z, z - 1, "left");
        if (z % 3 < 2) try_move(s, z, z + 1, "right");
    }
    puts("\nSOLUTION (relative to the space):");
    trace(s);
    return 0;
}
