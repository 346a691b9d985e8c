#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OK 1
#define ERROR 0
typedef int Status;

typedef struct LNode {
    char data[10];
    int g, f;
    struct LNode *next;
} LNode, *LinkList;

char goal[10] = "135702684";

/* 初始化带头结点的链表 */
Status InitList(LinkList *L)
{
    *L = (LinkList)malloc(sizeof(LNode));
    if (!*L) return ERROR;
    (*L)->next = NULL;
    return OK;
}

/* 按 f 从小到大插入 */
void OrderInsert(LinkList L, LNode *s)
{
    LNode *p = L;
    while (p->next && p->next->f < s->f)
        p = p->next;
    s->next = p->next;
    p->next = s;
}

/* 返回前驱 */
LNode *PriorElem(LinkList L, char *e)
{
    LNode *p;
    for (p = L; p->next; p = p->next)
        if (strcmp(p->next->data, e) == 0)
            return p;
    return NULL;
}

LNode *DeleteAfter(LNode *p)
{
    LNode *q = p->next;
    p->next = q->next;
    return q;
}

LNode *NewNode(char *e, int g)
{
    int i, j;
    LNode *s = (LNode *)malloc(sizeof(LNode));
    strcpy(s->data, e);
    s->g = s->f = g;
    for (i = 0; i < 9; i++) {
        if (e[i] == '0') continue;
        for (j = 0; goal[j] != e[i]; j++);
        s->f += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    }
    return s;
}

int main()
{
    LinkList Open, Closed;
    LNode *n, *pre;
    char e[16];
    int k, z, t;
    InitList(&Open);
    InitList(&Closed);
    scanf("%9s", e);
    OrderInsert(Open, NewNode(e, 0));
    while (Open->next) {
        n = DeleteAfter(Open);
        if (strcmp(n->data, goal) == 0) {
            printf("%d", n->g);
            return 0;
        }
        n->next = Closed->next;
        Closed->next = n;
        z = strcspn(n->data, "0");
        for (k = 1; k <= 4; k++) {
            switch (k) {
            case 1: t = z > 2 ? z - 3 : -1; break;
            case 2: t = z < 6 ? z + 3 : -1; break;
            case 3: t = z % 3 != 0 ? z - 1 : -1; break;
            default: t = z % 3 != 2 ? z + 1 : -1;
            }
            if (t == -1) continue;
            strcpy(e, n->data);
            e[z] = e[t];
            e[t] = '0';
            if (PriorElem(Closed, e)) continue;
            pre = PriorElem(Open, e);
            if (pre) {
                if (pre->next->g <= n->g + 1) continue;
                free(DeleteAfter(pre));
            }
            OrderInsert(Open, NewNode(e, n->g + 1));
        }
    }
    printf("no answer");
    return 0;
}
