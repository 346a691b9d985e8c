/* 森林宝石  A*算法  康托展开判重 + 手写小根堆 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAXS 362880
#define MAXH 500000

typedef struct {
    char a[9];
    int g, f;
} ElemType;

ElemType heap[MAXH];
int heapSize = 0;
int best[MAXS];
int fac[9] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
/* 数字 0~8 在目标中的行、列 */
int goalRow[9] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
int goalCol[9] = {1, 0, 2, 1, 2, 2, 0, 0, 1};

int Cantor(char a[])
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

int GetH(char a[])
{
    int i, h = 0;
    for (i = 0; i < 9; i++) {
        int v = a[i];
        if (v != 0)
            h += abs(i / 3 - goalRow[v]) + abs(i % 3 - goalCol[v]);
    }
    return h;
}

/* 插入，向上调整 */
void Insert(ElemType e)
{
    int i = ++heapSize;
    while (i > 1 && heap[i / 2].f > e.f) {
        heap[i] = heap[i / 2];
        i /= 2;
    }
    heap[i] = e;
}

/* 删除堆顶，向下调整 */
ElemType DeleteMin(void)
{
    ElemType top = heap[1];
    ElemType last = heap[heapSize--];
    int parent, child;
    for (parent = 1; parent * 2 <= heapSize; parent = child) {
        child = parent * 2;
        if (child != heapSize && heap[child + 1].f < heap[child].f)
            child++;
        if (last.f <= heap[child].f)
            break;
        heap[parent] = heap[child];
    }
    heap[parent] = last;
    return top;
}

int AStar(ElemType s)
{
    int move[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int k, z, x, y, id;
    ElemType p, q;

    memset(best, -1, sizeof(best));
    best[Cantor(s.a)] = 0;
    Insert(s);
    while (heapSize > 0) {
        p = DeleteMin();
        if (p.g > best[Cantor(p.a)])
            continue;
        if (p.f == p.g)         /* h为0即到达目标 */
            return p.g;
        for (z = 0; p.a[z] != 0; z++)
            ;
        for (k = 0; k < 4; k++) {
            x = z / 3 + move[k][0];
            y = z % 3 + move[k][1];
            if (x < 0 || y < 0 || x > 2 || y > 2)
                continue;
            q = p;
            q.a[z] = q.a[3 * x + y];
            q.a[3 * x + y] = 0;
            q.g++;
            id = Cantor(q.a);
            if (best[id] == -1 || q.g < best[id]) {
                best[id] = q.g;
                q.f = q.g + GetH(q.a);
                Insert(q);
            }
        }
    }
    return -1;
}

int main(void)
{
    char buf[20];
    int i;
    ElemType s;
    scanf("%19s", buf);
    for (i = 0; i < 9; i++)
        s.a[i] = buf[i] - '0';
    s.g = 0;
    s.f = GetH(s.a);
    printf("%d\n", AStar(s));
    return 0;
}
