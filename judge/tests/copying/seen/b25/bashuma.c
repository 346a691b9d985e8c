/* 八数码问题  open表用有序链表，判重用二叉排序树 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct state
{
    char map[3][3];
    int x, y;               /* 空格位置 */
    int depth, value;
    struct state *next;
};

struct tree
{
    char map[3][3];
    int depth;
    struct tree *lchild, *rchild;
};

char aim[3][3] = {{'1','3','5'}, {'7','0','2'}, {'6','8','4'}};
struct state head;          /* 头结点 */
struct tree *root = NULL;

int distance(char map[3][3]);
int record(struct tree **t, struct state *p);
void insert(struct state *p);

int main(void)
{
    int way[4][2] = {{0,-1}, {-1,0}, {0,1}, {1,0}};
    int i, j;
    struct state *p, *q;

    p = (struct state *)calloc(1, sizeof(struct state));
    for (i = 0; i < 3; i++)
        for (j = 0; j < 3; j++)
        {
            scanf(" %c", &p->map[i][j]);
            if (p->map[i][j] == '0')
            {
                p->x = i;
                p->y = j;
            }
        }
    record(&root, p);
    insert(p);

    while ((p = head.next) != NULL)
    {
        head.next = p->next;
        if (memcmp(p->map, aim, 9) == 0)
        {
            printf("%d\n", p->depth);
            return 0;
        }
        for (i = 0; i < 4; i++)
        {
            int x = p->x + way[i][0], y = p->y + way[i][1];
            if (x == -1 || x == 3 || y == -1 || y == 3)
                continue;
            q = (struct state *)malloc(sizeof(struct state));
            memcpy(q->map, p->map, 9);
            q->map[p->x][p->y] = p->map[x][y];
            q->map[x][y] = '0';
            q->x = x;
            q->y = y;
            q->depth = p->depth + 1;
            if (record(&root, q))
                insert(q);
            else
                free(q);
        }
        free(p);
    }
    printf("no answer\n");
    return 0;
}

/* 函数功能：求曼哈顿距离 */
int distance(char map[3][3])
{
    int i, j, m, n, count = 0;
    for (i = 0; i < 3; i++)
        for (j = 0; j < 3; j++)
            for (m = 0; m < 3; m++)
                for (n = 0; n < 3; n++)
                    if (map[i][j] == aim[m][n] && aim[m][n] != '0')
                        count += abs(i - m) + abs(j - n);
    return count;
}

/* 函数功能：新状态或者步数更少返回1，否则返回0 */
int record(struct tree **t, struct state *p)
{
    int c;
    if (*t == NULL)
    {
        *t = (struct tree *)calloc(1, sizeof(struct tree));
        memcpy((*t)->map, p->map, 9);
        (*t)->depth = p->depth;
        return 1;
    }
    c = memcmp(p->map, (*t)->map, 9);
    if (c < 0)
        return record(&(*t)->lchild, p);
    if (c > 0)
        return record(&(*t)->rchild, p);
    if (p->depth >= (*t)->depth)
        return 0;
    (*t)->depth = p->depth;
    return 1;
}

/* 函数功能：按value从小到大插入open表 */
void insert(struct state *p)
{
    struct state *pre = &head;
    p->value = p->depth + distance(p->map);
    while (pre->next != NULL && pre->next->value < p->value)
        pre = pre->next;
    p->next = pre->next;
    pre->next = p;
}
