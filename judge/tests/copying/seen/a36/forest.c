// Forest gems: A* with a binary heap and permutation ranks
#include <string.h>
#include <stdlib.h>
#include <stdio.h>

enum { SIDE = 3, CELLS = 9, UNSEEN = -1, RANKS = 362880, CAPACITY = 500000 };

typedef struct {
  int total;
  int walked;
  char tile[CELLS];
} Position;

static const int homeX[CELLS] = {1, 0, 2, 1, 2, 2, 0, 0, 1};
static const int homeY[CELLS] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
static const int shift[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const int weight[CELLS] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
static int shortest[RANKS];
static int used = 0;
static long pushes = 0;
static Position pile[CAPACITY];

int solve(Position first);
void branch(Position from);
Position take(void);
void give(Position item);
int remaining(char *tile);
int rankOf(char *tile);

int main(void) {
  Position first;
  char text[20];
  scanf("%19s", text);
  first.walked = 0;
  int n = 0;
  while (n < CELLS) {
    first.tile[n] = text[n] - '0';
    n++;
  }
  first.total = remaining(first.tile);
  int answer = solve(first);
  printf("%d\n", answer);
  return 0;
}

int solve(Position first) {
  give(first);
  memset(shortest, UNSEEN, sizeof shortest);
  shortest[rankOf(first.tile)] = 0;
  while (0 != used) {
    Position now = take();
    int known = shortest[rankOf(now.tile)];
    if (known >= now.walked) {
      if (now.walked != now.total) branch(now);
      else return now.walked;
    }
  }
  return -1;
}

// try the four slides
void branch(Position from) {
  int hole = 0, way = 0;
  while (from.tile[hole]) hole++;
  while (way < 4) {
    int col = shift[way][1] + hole % SIDE;
    int row = shift[way][0] + hole / SIDE;
    way++;
    if (row >= 0 && row < SIDE && col >= 0 && col < SIDE) {
      int other = col + row * SIDE;
      Position to = from;
      to.walked += 1;
      to.tile[hole] = to.tile[other];
      to.tile[other] = 0;
      int rank = rankOf(to.tile);
      if (UNSEEN != shortest[rank] && shortest[rank] <= to.walked) continue;
      to.total = remaining(to.tile) + to.walked;
      give(to);
      shortest[rank] = to.walked;
    }
  }
}

void printPosition(Position *p) {
  for (int n = 0; n < CELLS; n++) printf("%d%c", p->tile[n], n % SIDE == 2 ? '\n' : ' ');
}

Position take(void) {
  Position moved = pile[used];
  Position lowest = pile[1];
  used -= 1;
  int at = 1;
  while (used >= 2 * at) {
    int below = 2 * at;
    if (used != below && pile[below].total > pile[1 + below].total) below += 1;
    if (pile[below].total < moved.total) {
      pile[at] = pile[below];
      at = below;
    } else {
      break;
    }
  }
  pile[at] = moved;
  return lowest;
}

void give(Position item) {
  int at;
  used += 1;
  pushes++;
  for (at = used; 1 < at; at = at / 2) {
    int above = at / 2;
    if (item.total >= pile[above].total) break;
    pile[at] = pile[above];
  }
  pile[at] = item;
}

int remaining(char *tile) {
  int sum = 0;
  for (int n = 0; n < CELLS; ++n) {
    if (0 == tile[n]) continue;
    int across = abs(homeX[(int)tile[n]] - n % SIDE);
    int down = abs(homeY[(int)tile[n]] - n / SIDE);
    sum = sum + across + down;
  }
  return sum;
}

static int smallerAfter(char *tile, int n) {
  int m = n + 1, found = 0;
  while (m < CELLS) {
    if (tile[n] > tile[m]) found += 1;
    m++;
  }
  return found;
}

int rankOf(char *tile) {
  int rank = 0, n = 0;
  while (n < CELLS) {
    rank = rank + weight[CELLS - 1 - n] * smallerAfter(tile, n);
    n++;
  }
  return rank;
}
