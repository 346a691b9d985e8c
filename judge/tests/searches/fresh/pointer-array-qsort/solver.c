#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct node { int *tiles; int g; int f; } node_t;
typedef struct tree { int key, g; struct tree *l, *r; } tree_t;

static node_t *fringe[400000];
static int count;
static tree_t *seen;

int manhattan(int *t) {
  int sum = 0;
  for (int i = 0; i < 9; i++)
    if (t[i]) sum += abs((t[i]-1)/3 - i/3) + abs((t[i]-1)%3 - i%3);
  return sum;
}

int *best_g(int *t) {
  int key = 0;
  for (int i = 0; i < 9; i++) key = key*9 + t[i];
  tree_t **p = &seen;
  while (*p && (*p)->key != key) p = key < (*p)->key ? &(*p)->l : &(*p)->r;
  if (!*p) { *p = calloc(1, sizeof(tree_t)); (*p)->key = key; (*p)->g = 999; }
  return &(*p)->g;
}

// biggest first so we can pop off the end
int cmp(const void *a, const void *b) { return (*(node_t**)b)->f - (*(node_t**)a)->f; }

void make_child(node_t *n, int z, int to) {
  node_t *c = malloc(sizeof *c);
  c->tiles = malloc(9*sizeof(int));
  memcpy(c->tiles, n->tiles, 9*sizeof(int));
  c->g = n->g + 1;
  c->f = c->g + manhattan(c->tiles);
  c->tiles[z] = c->tiles[to];
  c->tiles[to] = 0;
  int *b = best_g(c->tiles);
  if (c->g < *b) { *b = c->g; fringe[count++] = c; }
  else { free(c->tiles); free(c); }
}

int main() {
  node_t *n = malloc(sizeof *n);
  n->tiles = malloc(9*sizeof(int));
  for (int i = 0; i < 9; i++) scanf("%d", n->tiles+i);
  n->g = 0; n->f = manhattan(n->tiles);
  *best_g(n->tiles) = 0;
  fringe[count++] = n;
  while (count > 0 && count < 399990) {
    qsort(fringe, count, sizeof(node_t*), cmp);
    n = fringe[--count];
    if (n->g > *best_g(n->tiles)) continue;
    if (manhattan(n->tiles) == 0) { printf("%d\n", n->g); return 0; }
    int z = 0;
    while (n->tiles[z]) z++;
    if (z%3 < 2) make_child(n, z, z+1);
    if (z%3 > 0) make_child(n, z, z-1);
    if (z/3 < 2) make_child(n, z, z+3);
    if (z/3 > 0) make_child(n, z, z-3);
  }
  return 1; // TODO free everything
}
