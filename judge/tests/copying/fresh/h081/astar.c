/* A* over permutation ranks. The queue is a tournament tree on all 9! ranks. */
#include <stdio.h>
#include <stdlib.h>

enum { LEAVES = 1 << 19, NONE = 255 };

unsigned char tour[2 * LEAVES];
unsigned char depth[LEAVES];

int rank(const int p[9]) {
  int r = 0, mask = 0;
  for (int i = 0; i < 9; ++i) {
    r = r * (9 - i) + p[i] - __builtin_popcount(mask & ((1 << p[i]) - 1));
    mask |= 1 << p[i];
  }
  return r;
}

void unrank(int r, int p[9]) {
  for (int i = 8; i >= 0; --i) {
    p[i] = r % (9 - i);
    r /= 9 - i;
    for (int j = i + 1; j < 9; ++j)
      if (p[j] >= p[i]) ++p[j];
  }
}

void set_key(int leaf, int key) {
  int i = leaf + LEAVES;
  tour[i] = key;
  while (i >>= 1)
    tour[i] = tour[2 * i] < tour[2 * i + 1] ? tour[2 * i] : tour[2 * i + 1];
}

int winner(void) {
  int i = 1;
  while (i < LEAVES) i = tour[2 * i] == tour[i] ? 2 * i : 2 * i + 1;
  return i - LEAVES;
}

/* p[t] is the cell of tile t */
int steps(int a, int b) { return abs(a % 3 - b % 3) + abs(a / 3 - b / 3); }

int remaining(const int p[9]) {
  return steps(p[1], 0) + steps(p[3], 1) + steps(p[5], 2) + steps(p[7], 3) +
         steps(p[2], 5) + steps(p[6], 6) + steps(p[8], 7) + steps(p[4], 8);
}

int main(void) {
  int p[9];
  for (int i = 0; i < LEAVES; ++i) tour[i] = tour[i + LEAVES] = depth[i] = NONE;
  for (int i = 0; i < 9; ++i) p[getchar() - '0'] = i;
  depth[rank(p)] = 0;
  set_key(rank(p), remaining(p));

  while (tour[1] != NONE) {
    int u = winner();
    if (tour[1] == depth[u]) {
      printf("%d\n", depth[u]);
      break;
    }
    set_key(u, NONE);
    unrank(u, p);
    int hole = p[0];
    for (int t = 1; t < 9; ++t) {
      if (steps(p[t], hole) != 1) continue;
      p[0] = p[t], p[t] = hole;
      int v = rank(p);
      if (depth[v] > depth[u] + 1) {
        depth[v] = depth[u] + 1;
        set_key(v, depth[v] + remaining(p));
      }
      p[t] = p[0], p[0] = hole;
    }
  }
  return 0;
}
