#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAXSIZE 500000
#define TRUE 1
#define FALSE 0

typedef struct {
    char s[10];
    int g;
    int f;
} ElemType;

ElemType Heap[MAXSIZE];   /* 小根堆，下标从1开始 */
int length = 0;
int Best[362880];
int fact[9] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
int Row[9] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
int Col[9] = {1, 0, 2, 1, 2, 2, 0, 0, 1};

/* 康托展开 */
int Cantor(char s[])
{
    int i, j, cnt, r = 0;
    for (i = 0; i < 9; i++) {
        cnt = 0;
        for (j = i + 1; j < 9; j++)
            if (s[j] < s[i])
                cnt++;
        r += cnt * fact[8 - i];
    }
    return r;
}

int Distance(char s[])
{
    int i, d = 0;
    for (i = 0; i < 9; i++) {
        if (s[i] != '0')
            d += abs(i / 3 - Row[s[i] - '0']) + abs(i % 3 - Col[s[i] - '0']);
    }
    return d;
}

/* 入堆 */
int HeapInsert(ElemType e)
{
    int i;
    if (length == MAXSIZE - 1)
        return FALSE;
    for (i = ++length; i > 1 && Heap[i / 2].f > e.f; i /= 2)
        Heap[i] = Heap[i / 2];
    Heap[i] = e;
    return TRUE;
}

/* 筛选，同课本堆排序 */
void HeapAdjust(int s, int m)
{
    ElemType rc = Heap[s];
    int j;
    for (j = 2 * s; j <= m; j *= 2) {
        if (j < m && Heap[j + 1].f < Heap[j].f)
            j++;
        if (rc.f <= Heap[j].f)
            break;
        Heap[s] = Heap[j];
        s = j;
    }
    Heap[s] = rc;
}

/* 出堆 */
int HeapDelete(ElemType *e)
{
    if (length == 0)
        return FALSE;
    *e = Heap[1];
    Heap[1] = Heap[length--];
    HeapAdjust(1, length);
    return TRUE;
}

void Try(ElemType e, int from, int to)
{
    int id;
    e.s[from] = e.s[to];
    e.s[to] = '0';
    e.g++;
    id = Cantor(e.s);
    if (Best[id] == -1 || e.g < Best[id]) {
        Best[id] = e.g;
        e.f = e.g + Distance(e.s);
        HeapInsert(e);
    }
}

int main()
{
    ElemType e;
    int z;
    scanf("%9s", e.s);
    memset(Best, -1, sizeof(Best));
    e.g = 0;
    e.f = Distance(e.s);
    Best[Cantor(e.s)] = 0;
    HeapInsert(e);
    while (HeapDelete(&e)) {
        /* printf("%s g=%d f=%d\n", e.s, e.g, e.f); */
        if (strcmp(e.s, "135702684") == 0) {
            printf("%d\n", e.g);
            return 0;
        }
        for (z = 0; e.s[z] != '0'; z++)
            ;
        if (z > 2)
            Try(e, z, z - 3);
        if (z < 6)
            Try(e, z, z + 3);
        if (z % 3 != 0)
            Try(e, z, z - 1);
        if (z % 3 != 2)
            Try(e, z, z + 1);
    }
    return 0;
}
