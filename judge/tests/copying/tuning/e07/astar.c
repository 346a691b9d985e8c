#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAXN 362880
#define HEAPMAX 600000

typedef struct {
    char a[9];
    int blank;
    int g, f;
} Node;

Node heap[HEAPMAX];
int size = 0;
int best[MAXN];
int fac[9] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
/* 数字0~8在目标中的行和列 */
int gr[9] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
int gc[9] = {1, 0, 2, 1, 2, 2, 0, 0, 1};

/* 康托展开 */
int cantor(char a[])
{
    int i, j, cnt, code = 0;
    for (i = 0; i < 9; i++) {
        cnt = 0;
        for (j = i + 1; j < 9; j++)
            if (a[j] < a[i])
                cnt++;
        code += cnt * fac[8 - i];
    }
    return code;
}

int geth(char a[])
{
    int i, h = 0;
    for (i = 0; i < 9; i++)
        if (a[i])
            h += abs(i / 3 - gr[(int)a[i]]) + abs(i % 3 - gc[(int)a[i]]);
    return h;
}

/* 小根堆，下标从1开始 */
void insert(Node x)
{
    int i;
    for (i = ++size; i > 1 && heap[i / 2].f > x.f; i /= 2)
        heap[i] = heap[i / 2];
    heap[i] = x;
}

Node deleteMin(void)
{
    Node min = heap[1], last = heap[size--];
    int parent, child;
    for (parent = 1; parent * 2 <= size; parent = child) {
        child = parent * 2;
        if (child != size && heap[child + 1].f < heap[child].f)
            child++;
        if (last.f <= heap[child].f)
            break;
        heap[parent] = heap[child];
    }
    heap[parent] = last;
    return min;
}

int main(void)
{
    char buf[32];
    int dir[4] = {-3, 3, -1, 1};
    int i, p, id;
    Node u, v;

    scanf("%31s", buf);
    for (i = 0; i < 9; i++) {
        u.a[i] = buf[i] - '0';
        if (u.a[i] == 0)
            u.blank = i;
    }
    memset(best, -1, sizeof(best));
    u.g = 0;
    u.f = geth(u.a);
    best[cantor(u.a)] = 0;
    insert(u);

    while (size > 0) {
        u = deleteMin();
        if (u.g > best[cantor(u.a)])
            continue;
        if (u.f == u.g) { /* h=0 就是目标 */
            printf("%d\n", u.g);
            return 0;
        }
        for (i = 0; i < 4; i++) {
            p = u.blank + dir[i];
            if (p < 0 || p > 8)
                continue;
            if (i >= 2 && p / 3 != u.blank / 3) /* 左右不能跨行 */
                continue;
            v = u;
            v.a[u.blank] = u.a[p];
            v.a[p] = 0;
            v.blank = p;
            v.g++;
            id = cantor(v.a);
            if (best[id] == -1 || v.g < best[id]) {
                best[id] = v.g;
                v.f = v.g + geth(v.a);
                insert(v);
            }
        }
    }
    printf("-1\n");
    return 0;
}
