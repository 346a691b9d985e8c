/* 八数码 A*  康托展开判重 + 手写小根堆 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOTAL 362880
#define HEAPMAX 800000

typedef struct {
    char a[9];
    int g;
    int f;
} ElemType;

ElemType heap[HEAPMAX];
int heapSize = 0;
int dist[TOTAL];
const char goal[9] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
const int fac[9] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
int where[9];

int Cantor(const char *a)
{
    int i, j, cnt, r = 0;
    for (i = 0; i < 9; i++) {
        cnt = 0;
        for (j = i + 1; j < 9; j++)
            if (a[j] < a[i])
                cnt++;
        r += cnt * fac[8 - i];
    }
    return r;
}

int H(const char *a)
{
    int i, r = 0;
    for (i = 0; i < 9; i++) {
        if (a[i] != 0) {
            int p = where[(int)a[i]];
            r += abs(p / 3 - i / 3) + abs(p % 3 - i % 3);
        }
    }
    return r;
}

/* 插入，向上调整 */
void HeapInsert(ElemType e)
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
    int step[4] = {-3, 3, -1, 1};
    int z, d, t, id;
    ElemType cur, nx;

    memset(dist, -1, sizeof(dist));
    dist[Cantor(s.a)] = 0;
    HeapInsert(s);
    while (heapSize > 0) {
        cur = DeleteMin();
        if (cur.g > dist[Cantor(cur.a)])
            continue;
        if (memcmp(cur.a, goal, 9) == 0)
            return cur.g;
        for (z = 0; cur.a[z] != 0; z++)
            ;
        for (d = 0; d < 4; d++) {
            t = z + step[d];
            if (t < 0 || t > 8)
                continue;
            if (d >= 2 && t / 3 != z / 3) /* 左右不能跨行 */
                continue;
            nx = cur;
            nx.a[z] = nx.a[t];
            nx.a[t] = 0;
            nx.g++;
            id = Cantor(nx.a);
            if (dist[id] == -1 || nx.g < dist[id]) {
                dist[id] = nx.g;
                nx.f = nx.g + H(nx.a);
                HeapInsert(nx);
            }
        }
    }
    return -1;
}

int main(void)
{
    char buf[32];
    ElemType s;
    int i;
    scanf("%31s", buf);
    for (i = 0; i < 9; i++) {
        s.a[i] = buf[i] - '0';
        where[(int)goal[i]] = i;
    }
    s.g = 0;
    s.f = H(s.a);
    printf("%d\n", AStar(s));
    return 0;
}
