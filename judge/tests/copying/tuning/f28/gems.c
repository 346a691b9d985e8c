#include <string.h>
#include <stdlib.h>
#include <stdio.h>
#include "pq.h"

#define PERMS 362880
#define SIDE 3
#define UNSEEN (-1)

static int home_of[CELLS];
static const int factorial[CELLS] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
static const int shift[4] = {-SIDE, SIDE, -1, 1};
static const char finish[CELLS] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
static int shortest[PERMS];

int solve(struct item first);
int city_block(const char *tile);
int perm_index(const char *tile);

int main(void) {
  struct item first;
  char line[32];
  for (int n = 0; n < CELLS; n++) home_of[(int)finish[n]] = n;
  scanf("%31s", line);
  for (int n = 0; n < CELLS; n++) first.tile[n] = line[n] - '0';
  first.rank = city_block(first.tile);
  first.depth = 0;
  int answer = solve(first);
  printf("%d\n", answer);
  return 0;
}

void dump(const char *tile) {
  for (int n = 0; n < CELLS; n++) printf("%d ", tile[n]);
  puts("");
}

// queue everything one slide away
static void grow(struct item from) {
  int hole = 0;
  while (from.tile[hole]) hole++;
  for (int way = 0; 4 > way; way++) {
    int cell = shift[way] + hole;
    if (cell < CELLS && cell >= 0 && (way < 2 || hole / SIDE == cell / SIDE)) {
      struct item to = from;
      to.depth = from.depth + 1;
      to.tile[hole] = to.tile[cell];
      to.tile[cell] = 0;
      int slot = perm_index(to.tile);
      if (UNSEEN != shortest[slot] && shortest[slot] <= to.depth) continue;
      to.rank = city_block(to.tile) + to.depth;
      pq_push(to);
      shortest[slot] = to.depth;
    }
  }
}

int solve(struct item first) {
  pq_push(first);
  memset(shortest, UNSEEN, sizeof shortest);
  shortest[perm_index(first.tile)] = 0;
  while (!pq_empty()) {
    struct item it = pq_pop();
    int known = shortest[perm_index(it.tile)];
    if (known >= it.depth) {
      if (!memcmp(finish, it.tile, CELLS)) return it.depth;
      grow(it);
    }
  }
  return -1;
}

int city_block(const char *tile) {
  int sum = 0;
  for (int n = 0; n < CELLS; n++) {
    if (!tile[n]) continue;
    int home = home_of[(int)tile[n]];
    int cols = abs(n % SIDE - home % SIDE);
    int rows = abs(n / SIDE - home / SIDE);
    sum = cols + rows + sum;
  }
  return sum;
}

static int smaller_after(const char *tile, int n) {
  int m = n + 1, found = 0;
  while (m < CELLS) {
    if (tile[n] > tile[m]) found += 1;
    m++;
  }
  return found;
}

// number of the permutation
int perm_index(const char *tile) {
  int index = 0, n = 0;
  while (n < CELLS) {
    index = index + factorial[CELLS - 1 - n] * smaller_after(tile, n);
    n++;
  }
  return index;
}
