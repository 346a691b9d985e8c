#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { unsigned char cell[3][3]; } board_t;

typedef struct tree {
    board_t board;
    int moves;
    struct tree *lo, *hi;
} tree_t;

typedef struct pq {
    int key;
    int rank;
    tree_t *item;
    struct pq *left, *right;
} pq_t;

static const board_t SOLVED = {{{1, 3, 5}, {7, 0, 2}, {6, 8, 4}}};

static void *zalloc(size_t n)
{
    void *p = calloc(1, n);
    if (p == NULL) {
        perror("calloc");
        exit(EXIT_FAILURE);
    }
    return p;
}

/* ---------- leftist heap ---------- */

static int rank_of(const pq_t *h)
{
    return h ? h->rank : 0;
}

static pq_t *meld(pq_t *a, pq_t *b)
{
    if (a == NULL)
        return b;
    if (b == NULL)
        return a;
    if (b->key < a->key)
        return meld(b, a);
    a->right = meld(a->right, b);
    if (rank_of(a->left) < rank_of(a->right)) {
        pq_t *tmp = a->left;
        a->left = a->right;
        a->right = tmp;
    }
    a->rank = rank_of(a->right) + 1;
    return a;
}

static void enqueue(pq_t **h, tree_t *item, int key)
{
    pq_t *one = zalloc(sizeof *one);
    one->key = key;
    one->rank = 1;
    one->item = item;
    *h = meld(*h, one);
}

static tree_t *dequeue(pq_t **h)
{
    pq_t *top = *h;
    tree_t *item = top->item;
    *h = meld(top->left, top->right);
    free(top);
    return item;
}

/* ---------- search tree of boards ---------- */

static tree_t *intern(tree_t **link, const board_t *b)
{
    while (*link != NULL) {
        int order = memcmp(b, &(*link)->board, sizeof *b);
        if (order == 0)
            return *link;
        link = order < 0 ? &(*link)->lo : &(*link)->hi;
    }
    *link = zalloc(sizeof **link);
    (*link)->board = *b;
    (*link)->moves = 1 << 20;
    return *link;
}

/* ---------- the puzzle ---------- */

static void locate(const board_t *b, int tile, int *row, int *col)
{
    for (*row = 0; *row < 3; ++*row)
        for (*col = 0; *col < 3; ++*col)
            if (b->cell[*row][*col] == tile)
                return;
}

static int distance(const board_t *b)
{
    int sum = 0, r1, c1, r2, c2;
    for (int tile = 1; tile <= 8; tile++) {
        locate(b, tile, &r1, &c1);
        locate(&SOLVED, tile, &r2, &c2);
        sum += abs(r1 - r2) + abs(c1 - c2);
    }
    return sum;
}

static bool shift(board_t *b, int dr, int dc)
{
    int r, c;
    locate(b, 0, &r, &c);
    if ((unsigned)(r + dr) > 2 || (unsigned)(c + dc) > 2)
        return false;
    b->cell[r][c] = b->cell[r + dr][c + dc];
    b->cell[r + dr][c + dc] = 0;
    return true;
}

int main(void)
{
    static const int turn[5] = {0, 1, 0, -1, 0};
    char line[64];
    board_t b;
    tree_t *known = NULL;
    pq_t *open = NULL;

    if (!fgets(line, sizeof line, stdin))
        return EXIT_FAILURE;
    for (int i = 0; i < 9; i++)
        b.cell[i / 3][i % 3] = line[i] - '0';
    intern(&known, &b)->moves = 0;
    enqueue(&open, known, 0);

    while (open != NULL) {
        tree_t *at = dequeue(&open);
        if (distance(&at->board) == 0) {
            printf("%d\n", at->moves);
            return EXIT_SUCCESS;
        }
        for (int k = 0; k < 4; k++) {
            b = at->board;
            if (!shift(&b, turn[k], turn[k + 1]))
                continue;
            tree_t *to = intern(&known, &b);
            if (at->moves + 1 < to->moves) {
                to->moves = at->moves + 1;
                enqueue(&open, to, to->moves + distance(&b));
            }
        }
    }
    return EXIT_FAILURE;
}
