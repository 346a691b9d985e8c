#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAXN 500000

typedef struct { char a[9]; int g, f, pre; } NODE;
NODE pool[MAXN];
int heap[MAXN], hn = 0, pn = 0;
char closed[362880];
int wz[9]; /* 每个数码在目标中的位置 */

int cantor(char *a)
{
    int i, j, r = 0;
    for (i = 0; i < 9; i++) {
        r *= 9 - i;
        for (j = i + 1; j < 9; j++) r += a[j] < a[i];
    }
    return r;
}

void add(char *a, int g, int pre)
{
    int i, f = g;
    for (i = 0; i < 9; i++)
        if (a[i]) f += abs(i / 3 - wz[(int)a[i]] / 3) + abs(i % 3 - wz[(int)a[i]] % 3);
    memcpy(pool[pn].a, a, 9);
    pool[pn].g = g; pool[pn].f = f; pool[pn].pre = pre;
    for (i = ++hn; i > 1 && pool[heap[i / 2]].f > f; i /= 2) heap[i] = heap[i / 2];
    heap[i] = pn++;
}

int take()
{
    int top = heap[1], last = heap[hn--], i = 1, c;
    while ((c = 2 * i) <= hn) {
        if (c < hn && pool[heap[c + 1]].f < pool[heap[c]].f) c++;
        if (pool[heap[c]].f >= pool[last].f) break;
        heap[i] = heap[c];
        i = c;
    }
    heap[i] = last;
    return top;
}

void main()
{
    char s[9];
    int i, v, n, z;
    printf("请输入初始状态(0代表空格):\n");
    for (i = 0; i < 9; i++) { scanf_s("%d", &v); s[i] = (char)v; }
    printf("请输入目标状态:\n");
    for (i = 0; i < 9; i++) { scanf_s("%d", &v); wz[v] = i; }
    add(s, 0, -1);
    while (hn > 0) {
        n = take();
        if (pool[n].f == pool[n].g) {
            printf("成功! 解的深度为 %d, 共生成 %d 个结点\n逆序路径:\n", pool[n].g, pn);
            for (; n != -1; n = pool[n].pre) {
                for (i = 0; i < 9; i++) printf(i % 3 == 2 ? "%2d\n" : "%2d", pool[n].a[i]);
                printf("g=%d f=%d\n\n", pool[n].g, pool[n].f);
            }
            system("pause");
            return;
        }
        if (closed[cantor(pool[n].a)]) continue;
        closed[cantor(pool[n].a)] = 1;
        for (z = 0; pool[n].a[z]; z++);
        for (i = 0; i < 9; i++)
            if (abs(i / 3 - z / 3) + abs(i % 3 - z % 3) == 1) {
                memcpy(s, pool[n].a, 9);
                s[z] = s[i]; s[i] = 0;
                if (!closed[cantor(s)]) add(s, pool[n].g + 1, n);
            }
    }
    printf("OPEN表为空, 失败\n");
    system("pause");
}
