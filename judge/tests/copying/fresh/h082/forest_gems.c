#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 200000

struct state {
    char b[10];
    int last;   /* 上一步空格在哪 */
    int g;
    int h;
};

struct state q[MAX];
int size = 0;

int compare(const void *x, const void *y)
{
    const struct state *a = x, *b = y;
    int d = (b->g + b->h) - (a->g + a->h);
    return d ? d : b->h - a->h;
}

int manhattan(char *b)
{
    int i, r, c, sum = 0;
    for (i = 0; i < 9; i++) {
        switch (b[i]) {
            case '1': r = 0; c = 0; break;
            case '3': r = 0; c = 1; break;
            case '5': r = 0; c = 2; break;
            case '7': r = 1; c = 0; break;
            case '2': r = 1; c = 2; break;
            case '6': r = 2; c = 0; break;
            case '8': r = 2; c = 1; break;
            case '4': r = 2; c = 2; break;
            default: continue;
        }
        sum += abs(r - i / 3) + abs(c - i % 3);
    }
    return sum;
}

void dump(struct state s)
{
    printf("%.3s\n%.3s\n%.3s\ng=%d h=%d\n", s.b, s.b + 3, s.b + 6, s.g, s.h);
}

int main(void)
{
    int way[9][4] = {{1, 3, 9, 9}, {0, 2, 4, 9}, {1, 5, 9, 9}, {0, 4, 6, 9}, {1, 3, 5, 7},
                     {2, 4, 8, 9}, {3, 7, 9, 9}, {4, 6, 8, 9}, {5, 7, 9, 9}};
    struct state now = {"", -1, 0, 0};
    int i, zero;

    printf("input: ");
    scanf("%9s", now.b);
    now.h = manhattan(now.b);
    while (now.h != 0 && size < MAX - 4) {
        /* dump(now); */
        zero = 0;
        while (now.b[zero] != '0') zero++;
        for (i = 0; i < 4 && way[zero][i] != 9; i++) {
            if (way[zero][i] == now.last) continue;
            q[size] = now;
            q[size].b[zero] = now.b[way[zero][i]];
            q[size].b[way[zero][i]] = '0';
            q[size].last = zero;
            q[size].g++;
            q[size].h = manhattan(q[size].b);
            size++;
        }
        qsort(q, size, sizeof(struct state), compare);
        now = q[--size];
    }
    printf("%d\n", now.g);
    return 0;
}
