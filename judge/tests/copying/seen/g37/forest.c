// Forest gems, best-first search over a table of layouts
#include <stdlib.h>
#include <stdio.h>
#include <string.h>

#define CAPACITY 200000
#define SIDE 3
#define FAR 1000
#define NONE (-1)

static const char *wanted = "135702684";
static int stored = 0;
static int expanded[CAPACITY];
static int rating[CAPACITY];
static int depth[CAPACITY];
static char layouts[CAPACITY][10];
static long lookups;

static int cheapest(void);
static void follow(int from, int gap, int other);
static int lower_bound(const char *layout);

void dump_row(int row) {
  fprintf(stderr, "%s %d %d\n", layouts[row], depth[row], rating[row]);
}

int main(void) {
  stored = 1;
  scanf("%9s", layouts[0]);
  rating[0] = lower_bound(layouts[0]);

  for (int row = cheapest(); NONE != row; row = cheapest()) {
    char *layout = layouts[row];
    if (strcmp(wanted, layout)) {
      int gap = strchr(layout, '0') - layout;
      int column = gap % SIDE;
      expanded[row] = 1;
      if (SIDE <= gap) follow(row, gap, gap - SIDE);
      if (2 * SIDE > gap) follow(row, gap, SIDE + gap);
      if (0 != column) follow(row, gap, gap - 1);
      if (SIDE - 1 != column) follow(row, gap, 1 + gap);
    } else {
      printf("%d", depth[row]);
      break;
    }
  }
  return 0;
}

// index of the layout, added at the end when it is new
static int row_for(const char *layout) {
  int row = 0;
  lookups++;
  while (stored > row && strcmp(layout, layouts[row]) != 0) ++row;
  if (stored == row) {
    depth[row] = FAR;
    strcpy(layouts[row], layout);
    stored += 1;
  }
  return row;
}

static void follow(int from, int gap, int other) {
  char moved[10];
  strcpy(moved, layouts[from]);
  char held = moved[other];
  moved[other] = moved[gap];
  moved[gap] = held;

  int deeper = 1 + depth[from];
  int row = row_for(moved);
  if (depth[row] <= deeper) return;
  expanded[row] = 0;
  rating[row] = lower_bound(moved) + deeper;
  depth[row] = deeper;
}

static int cheapest(void) {
  int row = 0, choice = NONE;
  while (row < stored) {
    if (!expanded[row]) {
      if (NONE == choice || rating[choice] > rating[row]) choice = row;
    }
    ++row;
  }
  return choice;
}

static int lower_bound(const char *layout) {
  int total = 0, cell = 0;
  while (cell < SIDE * SIDE) {
    if ('0' != layout[cell]) {
      int home = strchr(wanted, layout[cell]) - wanted;
      int across = abs(cell % SIDE - home % SIDE);
      int down = abs(cell / SIDE - home / SIDE);
      total += across + down;
    }
    ++cell;
  }
  return total;
}
