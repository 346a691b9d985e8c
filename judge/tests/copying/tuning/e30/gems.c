#include <string.h>
#include <stdlib.h>
#include <stdio.h>
#include "pqueue.h"

#define PERMS 362880
#define NEVER (-1)
#define W 3

const int shift[4] = { -W, W, -1, 1 };
const int home_col[CELLS] = { 1, 0, 2, 1, 2, 2, 0, 0, 1 };
const int home_row[CELLS] = { 1, 0, 1, 0, 2, 0, 2, 1, 2 };
const int factorial[CELLS] = { 1, 1, 2, 6, 24, 120, 720, 5040, 40320 };
int shortest[PERMS];

int distance_left(char *cell) {
  int n = 0, acc = 0;
  while (n < CELLS) {
    int gem = cell[n];
    if (gem != 0) { acc = acc + abs(home_col[gem] - n % W) + abs(home_row[gem] - n / W); }
    ++n;
  }
  return acc;
}

int smaller_after(char *cell, int n) {
  int many = 0;
  for (int m = 1 + n; CELLS > m; ++m) {
    if (cell[n] > cell[m]) { many += 1; }
  }
  return many;
}

/* number of this permutation */
int rank_of(char *cell) {
  int rank = 0;
  for (int n = 0; n < CELLS; ++n) { rank = rank + factorial[CELLS - 1 - n] * smaller_after(cell, n); }
  return rank;
}

void dump(struct entry e) {
  for (int n = 0; n < CELLS; ++n) { fprintf(stderr, "%d", e.cell[n]); }
}

void branch(struct entry from) {
  int way = 0;
  while (way < 4) {
    int dest = shift[way] + from.hole;
    if (dest >= 0 && dest < CELLS && (way < 2 || from.hole / W == dest / W)) {
      struct entry to = from;
      to.walked = from.walked + 1;
      to.hole = dest;
      to.cell[dest] = 0;
      to.cell[from.hole] = from.cell[dest];
      int key = rank_of(to.cell);
      if (shortest[key] > to.walked || NEVER == shortest[key]) {
        to.total = distance_left(to.cell) + to.walked;
        pq_put(to);
        shortest[key] = to.walked;
      }
    }
    ++way;
  }
}

int main() {
  struct entry e;
  char line[32];
  int answer = NEVER;

  memset(shortest, NEVER, sizeof shortest);
  scanf("%31s", line);
  for (int n = 0; n < CELLS; ++n) {
    if ('0' == line[n]) { e.hole = n; }
    e.cell[n] = line[n] - '0';
  }
  e.total = distance_left(e.cell);
  e.walked = 0;
  pq_put(e);
  shortest[rank_of(e.cell)] = 0;

  while (used != 0) {
    e = pq_take();
    int key = rank_of(e.cell);
    if (shortest[key] >= e.walked) {
      if (e.walked != e.total) {
        branch(e);
      } else {
        answer = e.walked;
        break;
      }
    }
  }
  printf("%d\n", answer);
  return 0;
}
