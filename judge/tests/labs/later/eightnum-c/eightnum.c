/* 八数码  A*算法  康托展开判重 + 小根堆 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAXN 600000

typedef struct {
    char s[9];
    int g, f, pre;
} NODE;

NODE pool[MAXN];
int heap[MAXN], hn = 0, tot = 0;
char closed[362880];
char target[9] = {1, 2, 3, 8, 0, 4, 7, 6, 5};
int fac[9] = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};

int cantor(char *s)
{
    int i, j, r = 0;
    for (i = 0; i < 9; i++)
        for (j = i + 1; j < 9; j++)
            if (s[j] < s[i]) r += fac[i];
    return r;
}
int value(char *s)
{
    int i, j, r = 0;
    for (i = 0; i < 9; i++)
        for (j = 0; j < 9; j++)
            if (s[i] != 0 && s[i] == target[j]) r += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    return r;
}
void push(int x)
{
    int i = ++hn;
    while (i > 1 && pool[heap[i / 2]].f > pool[x].f) { heap[i] = heap[i / 2]; i /= 2; }
    heap[i] = x;
}
int pop()
{
    int r = heap[1], x = heap[hn--], i = 1, c;
    while ((c = i * 2) <= hn) {
        if (c < hn && pool[heap[c + 1]].f < pool[heap[c]].f) c++;
        if (pool[heap[c]].f >= pool[x].f) break;
        heap[i] = heap[c];
        i = c;
    }
    heap[i] = x;
    return r;
}
void show(int x)
{
    int i;
    if (x < 0) return;
    show(pool[x].pre);
    for (i = 0; i < 9; i++) printf("%3d%s", pool[x].s[i], i % 3 == 2 ? "\n" : "");
    printf("深度:%d 估价值:%d\n\n", pool[x].g, pool[x].f);
}
int main()
{
    int i, z, t, u, mv[4] = {-3, 3, -1, 1};
    printf("目标状态为:\n1 2 3\n8 0 4\n7 6 5\n");
    for (i = 0; i < 9; i++) {
        printf("请输入第%d行第%d列的数:", i / 3 + 1, i % 3 + 1);
        scanf("%d", &t);
        pool[0].s[i] = t;
    }
    printf("\n");
    pool[0].pre = -1;
    pool[0].f = value(pool[0].s);
    push(tot++);
    while (hn) {
        u = pop();
        if (memcmp(pool[u].s, target, 9) == 0) {
            show(u);
            printf("搜索成功! 共生成%d个节点\n", tot);
            return 0;
        }
        if (closed[cantor(pool[u].s)]) continue;
        closed[cantor(pool[u].s)] = 1;
        for (z = 0; pool[u].s[z]; z++);
        for (i = 0; i < 4; i++) {
            t = z + mv[i];
            if (t < 0 || t > 8 || (i > 1 && t / 3 != z / 3)) continue;
            pool[tot] = pool[u];
            pool[tot].s[z] = pool[u].s[t];
            pool[tot].s[t] = 0;
            if (closed[cantor(pool[tot].s)]) continue;
            pool[tot].g++;
            pool[tot].f = pool[tot].g + value(pool[tot].s);
            pool[tot].pre = u;
            push(tot++);
        }
    }
    printf("搜索失败\n");
    return 0;
}
