/* Forest gems, adapted from my solution to last week's puzzle. */
#include <stdio.h>
#include <stdlib.h>

typedef struct state {
    unsigned char cell[9];
    int g, f;
    struct state *left, *right;
} state;

typedef struct trie { struct trie *kid[9]; int best; } trie;

static const unsigned char goal[9] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
static const int goal_row[9] = {1, 0, 0, 0, 1, 2, 2, 2, 1};
static const int goal_col[9] = {1, 0, 1, 2, 2, 2, 1, 0, 0};
static trie root;
static state *fringe;

static state *meld(state *a, state *b) {
    state *t;
    if (!a || !b) return a ? a : b;
    if (b->f < a->f) { t = a; a = b; b = t; }
    t = meld(a->right, b);
    a->right = a->left;
    a->left = t;
    return a;
}

/* one more than the best g so far; 0 means never seen */
static int *best_of(const state *s) {
    trie *t = &root;
    for (int i = 0; i < 8; i++) {
        if (!t->kid[s->cell[i]]) t->kid[s->cell[i]] = calloc(1, sizeof *t);
        t = t->kid[s->cell[i]];
    }
    return &t->best;
}

static void push(state s) {
    int *best = best_of(&s);
    if (*best && *best <= s.g + 1) return;
    *best = s.g + 1;
    s.f = s.g;
    for (int i = 0; i < 9; i++)
        if (s.cell[i]) s.f += abs(i / 3 - goal_row[s.cell[i]]) + abs(i % 3 - goal_col[s.cell[i]]);
    s.left = s.right = NULL;
    state *copy = malloc(sizeof s);
    *copy = s;
    fringe = meld(fringe, copy);
}

int main(void) {
    state s = {0};
    for (int i = 0; i < 9; i++) s.cell[i] = getchar() - '0';
    for (int i = 0; i < 9; i++) if (s.cell[i] > 8) return 1;
    push(s);
    while (fringe) {
        s = *fringe;
        free(fringe);
        fringe = meld(s.left, s.right);
        if (*best_of(&s) != s.g + 1) continue;
        int same = 0, z = 0;
        for (int i = 0; i < 9; i++) {
            same += s.cell[i] == goal[i];
            if (!s.cell[i]) z = i;
        }
        if (same == 9) { printf("%d\n", s.g); return 0; }
        for (int i = 0; i < 9; i++) {
            if (abs(i / 3 - z / 3) + abs(i % 3 - z % 3) != 1) continue;
            state t = s;
            t.cell[z] = t.cell[i];
            t.cell[i] = 0;
            t.g++;
            push(t);
        }
    }
    puts("-1");
    return 0;
}
