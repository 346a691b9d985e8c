#include <stdio.h>
#include <stdlib.h>
#define MAX 60000

/* 外面围一圈-1当墙，和迷宫那题一样 */
typedef struct
{
    signed char qp[5][5];
    short kx, ky;
    short lai;      /* 从哪个方向来的 */
    short g, h;
} BOX;

BOX zhan[MAX];
int top = -1;
int heng[9] = {2, 1, 2, 1, 3, 1, 3, 2, 3};
int shu[9] = {2, 1, 3, 2, 3, 3, 1, 1, 2};

/* 插入排序，让栈顶的 g+h 最小 */
void ruzhan(BOX *b)
{
    int k;
    if (top == MAX - 1)
    {
        printf("overflow");
        exit(0);
    }
    k = top++;
    while (k >= 0 && zhan[k].g + zhan[k].h < b->g + b->h)
    {
        zhan[k + 1] = zhan[k];
        k--;
    }
    zhan[k + 1] = *b;
}

int li(int n, int x, int y)
{
    return abs(heng[n] - x) + abs(shu[n] - y);
}

int main()
{
    BOX b = {0}, c;
    int x, y, n, di;

    for (x = 0; x < 5; x++)
        for (y = 0; y < 5; y++)
        {
            n = -1;
            if (x % 4 != 0 && y % 4 != 0)
                n = getchar() - '0';
            b.qp[x][y] = n;
            if (n > 0)
                b.h += li(n, x, y);
            else if (n == 0)
                b.kx = x, b.ky = y;
        }
    b.lai = -1;

    while (b.h > 0)
    {
        for (di = 0; di < 4; di++)
        {
            c = b;
            switch (di)
            {
            case 0: c.kx--; break;
            case 1: c.ky++; break;
            case 2: c.kx++; break;
            case 3: c.ky--; break;
            }
            n = c.qp[c.kx][c.ky];
            if (n == -1 || di == b.lai)     /* 撞墙或者往回走 */
                continue;
            c.qp[b.kx][b.ky] = n;
            c.qp[c.kx][c.ky] = 0;
            c.h = b.h - li(n, c.kx, c.ky) + li(n, b.kx, b.ky);
            c.g = b.g + 1;
            c.lai = (di + 2) % 4;
            ruzhan(&c);
        }
        b = zhan[top--];
    }
    printf("%d\n", b.g);
    return 0;
}
