#include <stdio.h>

/* cells next to each cell, ending in -1 */
static const int adjacent[9][5] = {
    {1, 3, -1},    {2, 4, 0, -1},    {5, 1, -1},
    {0, 4, 6, -1}, {1, 5, 7, 3, -1}, {2, 8, 4, -1},
    {3, 7, -1},    {4, 8, 6, -1},    {5, 7, -1}
};

int is_goal(const int *tiles)
{
    for (int i = 0; i < 8; i++)
        if (tiles[i] != i + 1)
            return 0;
    return 1;
}

int limited(int *tiles, int blank, int came_from, int left)
{
    if (left == 0)
        return is_goal(tiles);
    for (const int *to = adjacent[blank]; *to >= 0; to++) {
        if (*to == came_from)
            continue;
        tiles[blank] = tiles[*to];
        tiles[*to] = 0;
        int found = limited(tiles, *to, blank, left - 1);
        tiles[*to] = tiles[blank];
        tiles[blank] = 0;
        if (found)
            return 1;
    }
    return 0;
}

int main(void)
{
    int tiles[9], blank = 0, depth = 0;
    for (int i = 0; i < 9; i++) {
        if (scanf("%d", &tiles[i]) != 1)
            return 1;
        if (tiles[i] == 0)
            blank = i;
    }
    while (depth < 32 && !limited(tiles, blank, -1, depth))
        depth++;
    printf("%d\n", depth);
    return 0;
}
