#pragma once
#include <cstdlib>

const int LEN = 9;
const int STATES = 362880;
static int solved[LEN] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
static int weight[LEN] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};

inline int remaining(int *t)
{
    int acc = 0;
    for (int p = 0; p < LEN; ++p)
    {
        for (int q = 0; q < LEN; ++q)
        {
            if (solved[q] != t[p])
                continue;
            int dc = std::abs(q % 3 - p % 3);
            int dr = std::abs(q / 3 - p / 3);
            acc += dc + dr;
        }
    }
    return acc;
}

inline int smallerAfter(int *t, int p)
{
    int n = 0, q = p;
    while (++q < LEN)
        if (t[p] > t[q])
            ++n;
    return n;
}

inline int rankOf(int *t)
{
    int code = 0, p = 0;
    while (p < LEN)
    {
        code = code + weight[LEN - 1 - p] * smallerAfter(t, p);
        ++p;
    }
    return code;
}

inline bool sameBoard(int *x, int *y) { return rankOf(x) == rankOf(y); }
