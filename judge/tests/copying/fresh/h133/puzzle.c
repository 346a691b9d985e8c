#include <string.h>
#include <stdlib.h>
#include <stdio.h>

#define LIMIT 200000
#define END_MARK 9
#define GAP '0'

typedef struct { int rest; int used; int prev; char cells[10]; } Rec;

static const int links[9][4] = {
  {1, 3, END_MARK, END_MARK}, {0, 2, 4, END_MARK}, {1, 5, END_MARK, END_MARK},
  {0, 4, 6, END_MARK}, {1, 3, 5, 7}, {2, 4, 8, END_MARK},
  {3, 7, END_MARK, END_MARK}, {4, 6, 8, END_MARK}, {5, 7, END_MARK, END_MARK}};
int count = 0;
Rec pending[LIMIT];

int tile_cost(char gem, int at) {
  int x, y;
  switch (gem) {
  case '1': x = 0; y = 0; break;
  case '2': x = 2; y = 1; break;
  case '3': x = 1; y = 0; break;
  case '4': x = 2; y = 2; break;
  case '5': x = 2; y = 0; break;
  case '6': x = 0; y = 2; break;
  case '7': x = 0; y = 1; break;
  case '8': x = 1; y = 2; break;
  default: return 0;
  }
  return abs(at % 3 - x) + abs(at / 3 - y);
}

int heuristic(char *cells) {
  int acc = 0, at = 0;
  while (at < 9) {
    acc = acc + tile_cost(cells[at], at);
    at++;
  }
  return acc;
}

int is_full(void) { return count >= LIMIT; }

void branch(Rec cur) {
  int z, k = 0;
  for (z = 0; GAP != cur.cells[z]; z++) ;
  while (k < 4 && END_MARK != links[z][k]) {
    int to = links[z][k++];
    if (cur.prev != to) {
      Rec son = cur;
      son.used += 1;
      son.prev = z;
      son.cells[to] = GAP;
      son.cells[z] = cur.cells[to];
      son.rest = heuristic(son.cells);
      pending[count++] = son;
    }
  }
}

int descending(const void *l, const void *r) {
  const Rec *second = r;
  const Rec *first = l;
  int f1 = first->rest + first->used, f2 = second->rest + second->used;
  if (f1 == f2) return second->rest - first->rest;
  return f2 - f1;
}

int main(void) {
  Rec cur = {0, 0, -1, ""};
  printf("input: ");
  scanf("%9s", cur.cells);
  for (cur.rest = heuristic(cur.cells); LIMIT - 4 > count && cur.rest; cur = pending[count]) {
    branch(cur);
    qsort(pending, count, sizeof(Rec), descending);
    count--;
  }
  printf("%d\n", cur.used);
  return 0;
}
