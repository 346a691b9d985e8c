/* TP2 - A* for the 8-puzzle
 * gcc puzzle.c list.c -o puzzle
 * ./puzzle 1 2 3 4 0 6 7 5 8
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "list.h"

static int evaluate(const int *b)
{
  int d = 0;
  for (int i = 0; i < 9; i++)
    if (b[i])
      d += abs(i / 3 - (b[i] - 1) / 3) + abs(i % 3 - (b[i] - 1) % 3);
  return d;
}

static void print_moves(Item *n)
{
  if (n->parent) {
    print_moves(n->parent);
    putchar(n->move);
  }
}

int main(int argc, char **argv)
{
  static const int dl[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int explored = 0;
  if (argc != 10) {
    fprintf(stderr, "usage : %s t1 t2 ... t9 (0 = empty)\n", argv[0]);
    return EXIT_FAILURE;
  }
  Item *cur = calloc(1, sizeof(Item));
  for (int i = 0; i < 9; i++)
    cur->board[i] = atoi(argv[i + 1]);
  cur->f = evaluate(cur->board);
  open_add(cur);

  printf("Searching ...\n");
  while ((cur = open_pop_best()) != NULL) {
    if (cur->f == cur->g) {
      printf("Solution : ");
      print_moves(cur);
      printf("\nSize of the solution : %d\nExplored nodes : %d\n", cur->g, explored);
      return EXIT_SUCCESS;
    }
    if (!closed_add(cur)) {
      free(cur);
      continue;
    }
    explored++;
    int z = 0;
    while (cur->board[z]) z++;
    for (int m = 0; m < 4; m++) {
      int l = z / 3 + dl[m], c = z % 3 + dc[m];
      if (l < 0 || l > 2 || c < 0 || c > 2) continue;
      Item *child = malloc(sizeof(Item));
      *child = *cur;
      child->board[z] = cur->board[3 * l + c];
      child->board[3 * l + c] = 0;
      child->g++;
      child->f = child->g + evaluate(child->board);
      child->move = "UDLR"[m];
      child->parent = cur;
      open_add(child);
    }
  }
  printf("There is no solution (%d nodes explored)\n", explored);
  return EXIT_SUCCESS;
}
