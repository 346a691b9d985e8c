#include <string.h>
#include <stdlib.h>
#include <stdio.h>
#include "pq.h"

#define W 3
#define CELLS 9
#define HOLE '0'
#define UNSEEN (-1)
#define PERMS 362880

const char *WANTED = "135702684";
int home_x[CELLS] = {1,0,2,1,2,2,0,0,1};
int home_y[CELLS] = {1,0,1,0,2,0,2,1,2};
int factorial[CELLS] = {1,1,2,6,24,120,720,5040,40320};
int record[PERMS];
long slides = 0;

void branch(entry_t cur);
void slide(int gap, int src, entry_t cur);
int lower_bound(char *t);
int rank_of(char *t);

int main(void)
{
  entry_t cur;
  memset(record, UNSEEN, sizeof record);
  scanf("%9s", cur.tiles);
  int first = rank_of(cur.tiles);
  record[first] = 0;
  cur.total = lower_bound(cur.tiles);
  cur.moves = 0;
  pq_put(cur);
  for (;;)
  {
    if (!pq_take(&cur)) break;
    if (0 != strcmp(WANTED, cur.tiles)) branch(cur);
    else
    {
      printf("%d\n", cur.moves);
      break;
    }
  }
  return 0;
}

void branch(entry_t cur)
{
  int gap = 0;
  while (HOLE != cur.tiles[gap]) gap++;
  int x = gap % W;
  if (2 < gap) slide(gap, gap - W, cur);
  if (6 > gap) slide(gap, W + gap, cur);
  if (0 != x) slide(gap, gap - 1, cur);
  if (2 != x) slide(gap, 1 + gap, cur);
}

void slide(int gap, int src, entry_t cur)
{
  cur.moves = cur.moves + 1;
  char gem = cur.tiles[src];
  cur.tiles[src] = HOLE;
  cur.tiles[gap] = gem;
  slides++;
  int r = rank_of(cur.tiles);
  if (UNSEEN != record[r] && record[r] <= cur.moves) return;
  cur.total = lower_bound(cur.tiles) + cur.moves;
  pq_put(cur);
  record[r] = cur.moves;
}

void show(char *t)
{
  printf("%.3s\n%.3s\n%.3s\n", t, t + 3, t + 6);
}

// manhattan
int lower_bound(char *t)
{
  int sum = 0, p = -1;
  while (++p < CELLS)
  {
    if (HOLE == t[p]) continue;
    int gem = t[p] - '0';
    sum += abs(home_x[gem] - p % W);
    sum += abs(home_y[gem] - p / W);
  }
  return sum;
}

// position of the board among all permutations
int rank_of(char *t)
{
  int p = 0, rank = 0;
  while (p < CELLS)
  {
    int q = 1 + p, smaller = 0;
    while (q < CELLS)
    {
      if (t[p] > t[q]) smaller += 1;
      q++;
    }
    rank = factorial[8 - p] * smaller + rank;
    p++;
  }
  return rank;
}
