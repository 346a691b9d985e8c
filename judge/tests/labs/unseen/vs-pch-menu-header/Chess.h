#pragma once
#include <stdlib.h>

typedef unsigned __int64 Chess;  // 每4位存一格

inline int At(Chess c, int i) { return (int)(c >> 4 * i & 15); }
inline int Gap(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }
inline Chess Slide(Chess c, int from, int to) { Chess v = At(c, from); return c ^ v << 4 * from ^ v << 4 * to; }

inline int Distance(Chess c)
{
    static const int goal[9] = { 1, 2, 3, 8, 0, 4, 7, 6, 5 };
    int d = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++)
            if (goal[j] && goal[j] == At(c, i)) d += Gap(i, j);
    return d;
}
