/* 数据结构课程设计：用A*算法解八数码，OPEN表为有序单链表 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OK 1
#define ERROR 0
typedef int Status;
typedef struct LNode {
    int data[3][3];
    int g, f;
    struct LNode *parent, *next;
} LNode, *LinkList;

int Goal[3][3] = {{1, 3, 5}, {7, 0, 2}, {6, 8, 4}};
LNode Open, Closed; /* 头结点 */

int Evaluate(int a[3][3])
{
    int i, j, m, n, sum = 0;
    for (i = 0; i < 3; i++)
        for (j = 0; j < 3; j++)
            for (m = 0; m < 3; m++)
                for (n = 0; n < 3; n++)
                    if (a[i][j] != 0 && a[i][j] == Goal[m][n])
                        sum += abs(i - m) + abs(j - n);
    return sum;
}

void ListInsert(LinkList L, LNode *s)
{
    while (L->next && L->next->f < s->f) L = L->next;
    s->next = L->next;
    L->next = s;
}

/* 表中已有不差于s的结点返回ERROR；较差的旧结点摘掉 */
Status Better(LinkList L, LNode *s)
{
    for (; L->next; L = L->next)
        if (memcmp(L->next->data, s->data, sizeof(Goal)) == 0) {
            if (L->next->g <= s->g) return ERROR;
            L->next = L->next->next;
            break;
        }
    return OK;
}

void Expand(LNode *p)
{
    int d[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    int k, z = 0;
    while (p->data[z / 3][z % 3]) z++;
    for (k = 0; k < 4; k++) {
        int x = z / 3 + d[k][0], y = z % 3 + d[k][1];
        LNode *s;
        if (x < 0 || x > 2 || y < 0 || y > 2) continue;
        s = (LNode *)malloc(sizeof(LNode));
        *s = *p;
        s->data[z / 3][z % 3] = s->data[x][y];
        s->data[x][y] = 0;
        s->parent = p;
        s->g = p->g + 1;
        s->f = s->g + Evaluate(s->data);
        if (Better(&Open, s) && Better(&Closed, s)) ListInsert(&Open, s);
        else free(s);
    }
}

int main(void)
{
    int i;
    LNode *p = (LNode *)calloc(1, sizeof(LNode));
    for (i = 0; i < 9; i++) p->data[i / 3][i % 3] = getchar() - '0';
    p->f = Evaluate(p->data);
    ListInsert(&Open, p);
    while (Open.next) {
        p = Open.next;
        Open.next = p->next;
        p->next = Closed.next;
        Closed.next = p;
        if (memcmp(p->data, Goal, sizeof(Goal)) == 0) {
            printf("%d\n", p->g);
            break;
        }
        Expand(p);
    }
    return 0;
}
