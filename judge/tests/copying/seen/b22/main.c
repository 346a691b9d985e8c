#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK 1
#define ERROR 0
#define INIT_SIZE 256
#define HASHSIZE 100003

typedef int Status;

typedef struct {
    char s[10];
    int g;
    int f;
} ElemType;

/* 小顶堆，0号单元不用 */
typedef struct {
    ElemType *r;
    int length;
    int listsize;
} HeapType;

/* 哈希表，链地址法处理冲突 */
typedef struct LNode {
    int key;
    int best;
    struct LNode *next;
} LNode, *LinkList;

LinkList HT[HASHSIZE];
const char *Goal = "135702684";

Status InitHeap(HeapType *H)
{
    H->r = (ElemType *)malloc(INIT_SIZE * sizeof(ElemType));
    if (!H->r) exit(-1);
    H->length = 0;
    H->listsize = INIT_SIZE;
    return OK;
}

/* 筛选 */
void HeapAdjust(HeapType *H, int s, int m)
{
    ElemType rc = H->r[s];
    int j;
    for (j = 2 * s; j <= m; j *= 2) {
        if (j < m && H->r[j + 1].f < H->r[j].f) ++j;
        if (rc.f <= H->r[j].f) break;
        H->r[s] = H->r[j];
        s = j;
    }
    H->r[s] = rc;
}

Status HeapInsert(HeapType *H, ElemType e)
{
    int i;
    if (H->length + 1 >= H->listsize) {     /* 空间不够，追加 */
        H->listsize *= 2;
        H->r = (ElemType *)realloc(H->r, H->listsize * sizeof(ElemType));
        if (!H->r) exit(-1);
    }
    for (i = ++H->length; i > 1 && H->r[i / 2].f > e.f; i /= 2)
        H->r[i] = H->r[i / 2];
    H->r[i] = e;
    return OK;
}

Status HeapDelete(HeapType *H, ElemType *e)
{
    if (H->length == 0) return ERROR;
    *e = H->r[1];
    H->r[1] = H->r[H->length--];
    HeapAdjust(H, 1, H->length);
    return OK;
}

/* 查找，找不到就头插一个新结点 */
LNode *SearchHash(const char *s)
{
    int key = atoi(s);
    int addr = key % HASHSIZE;
    LNode *p = HT[addr];
    while (p && p->key != key)
        p = p->next;
    if (!p) {
        p = (LNode *)malloc(sizeof(LNode));
        p->key = key;
        p->best = 32767;
        p->next = HT[addr];
        HT[addr] = p;
    }
    return p;
}

int Evaluate(const char *s)
{
    int i, k, h = 0;
    for (i = 0; i < 9; i++) {
        if (s[i] == '0') continue;
        k = strchr(Goal, s[i]) - Goal;
        h += abs(i / 3 - k / 3) + abs(i % 3 - k % 3);
    }
    return h;
}

/* d: 0上 1下 2左 3右 */
Status Move(ElemType *e, int d)
{
    int z = strchr(e->s, '0') - e->s, t;
    switch (d) {
    case 0: if (z < 3) return ERROR; t = z - 3; break;
    case 1: if (z > 5) return ERROR; t = z + 3; break;
    case 2: if (z % 3 == 0) return ERROR; t = z - 1; break;
    default: if (z % 3 == 2) return ERROR; t = z + 1;
    }
    e->s[z] = e->s[t];
    e->s[t] = '0';
    e->g++;
    e->f = e->g + Evaluate(e->s);
    return OK;
}

int main()
{
    HeapType H;
    ElemType e, n;
    LNode *p;
    int d;

    InitHeap(&H);
    scanf("%9s", e.s);
    e.g = 0;
    e.f = Evaluate(e.s);
    SearchHash(e.s)->best = 0;
    HeapInsert(&H, e);
    while (HeapDelete(&H, &e)) {
        if (e.g > SearchHash(e.s)->best) continue;
        if (strcmp(e.s, Goal) == 0) {
            printf("%d\n", e.g);
            break;
        }
        for (d = 0; d < 4; d++) {
            n = e;
            if (!Move(&n, d)) continue;
            p = SearchHash(n.s);
            if (n.g < p->best) {
                p->best = n.g;
                HeapInsert(&H, n);
            }
        }
    }
    free(H.r);
    return 0;
}
