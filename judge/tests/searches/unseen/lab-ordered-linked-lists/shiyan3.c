/* 实验三 启发式搜索：open表和closed表都用带头结点的单链表 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct LNode {
    int data[3][3];
    int d, f;
    struct LNode *next;
} LNode, *LinkList;

int Sg[3][3] = {{1, 2, 3}, {8, 0, 4}, {7, 6, 5}};

int W(int a[3][3]) /* 不在位将牌数 */
{
    int i, j, n = 0;
    for (i = 0; i < 3; i++)
        for (j = 0; j < 3; j++)
            if (a[i][j] && a[i][j] != Sg[i][j]) n++;
    return n;
}

void Insert(LinkList L, LNode *s) /* 按f从小到大插入 */
{
    while (L->next && L->next->f < s->f) L = L->next;
    s->next = L->next;
    L->next = s;
}

LNode *FindPrior(LinkList L, LNode *s)
{
    for (; L->next; L = L->next)
        if (memcmp(L->next->data, s->data, sizeof s->data) == 0) return L;
    return NULL;
}

int main()
{
    LNode Open = {0}, Closed = {0}, *n, *m, *pre, *old;
    int i, j, k, x = 0, y = 0;
    int move[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    n = (LNode *)calloc(1, sizeof(LNode));
    printf("请输入初始状态S0：\n");
    for (i = 0; i < 9; i++) scanf("%1d", &n->data[i / 3][i % 3]);
    n->f = W(n->data);
    Insert(&Open, n);
    while ((n = Open.next) != NULL) {
        Open.next = n->next;
        n->next = Closed.next;
        Closed.next = n;
        printf("考察结点 ");
        for (i = 0; i < 3; i++)
            for (j = 0; j < 3; j++) {
                printf("%d", n->data[i][j]);
                if (n->data[i][j] == 0) { x = i; y = j; }
            }
        printf("\n");
        if (W(n->data) == 0) {
            printf("求解成功，共需%d步\n", n->d);
            return 0;
        }
        for (k = 0; k < 4; k++) {
            i = x + move[k][0];
            j = y + move[k][1];
            if (i < 0 || i > 2 || j < 0 || j > 2) continue;
            m = (LNode *)malloc(sizeof(LNode));
            *m = *n;
            m->data[x][y] = m->data[i][j];
            m->data[i][j] = 0;
            m->d++;
            m->f = m->d + W(m->data);
            pre = FindPrior(&Open, m);
            if (!pre) pre = FindPrior(&Closed, m);
            if (pre) {
                old = pre->next;
                if (old->d <= m->d) { free(m); continue; }
                pre->next = old->next;
                free(old);
            }
            Insert(&Open, m);
        }
    }
    printf("无解\n");
    return 0;
}
