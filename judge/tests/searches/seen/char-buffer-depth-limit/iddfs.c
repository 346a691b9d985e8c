#include <stdio.h>
#include <string.h>

char qp[10];                 /* 棋盘 */
char mb[10] = "123804765";   /* 目标 */
int lin[9][5] = {
    {1, 3, -1},    {0, 2, 4, -1},    {1, 5, -1},
    {0, 4, 6, -1}, {1, 3, 5, 7, -1}, {2, 4, 8, -1},
    {3, 7, -1},    {4, 6, 8, -1},    {5, 7, -1}
};

void jiaohuan(int a, int b)
{
    char t = qp[a];
    qp[a] = qp[b];
    qp[b] = t;
}

/* 有界深度优先，left为还能走几步 */
int sousuo(int kong, int from, int left)
{
    int *p;
    if (strcmp(qp, mb) == 0)
        return 1;
    if (left == 0)
        return 0;
    for (p = lin[kong]; *p != -1; p++) {
        if (*p == from)
            continue;
        jiaohuan(kong, *p);
        if (sousuo(*p, kong, left - 1))
            return 1;
        jiaohuan(kong, *p);
    }
    return 0;
}

int main()
{
    int d, k = 0;
    scanf("%9s", qp);
    while (qp[k] != '0')
        k++;
    for (d = 0; d <= 30; d++)
        if (sousuo(k, -1, d)) {
            printf("%d\n", d);
            break;
        }
    return 0;
}
