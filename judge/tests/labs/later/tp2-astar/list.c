#include <string.h>
#include "list.h"

#define MAX_F 128
#define HSIZE 65521

static Item *buckets[MAX_F]; /* one list for each value of f */
static Item *table[HSIZE];

void open_add(Item *n)
{
  n->next = buckets[n->f];
  buckets[n->f] = n;
}

Item *open_pop_best(void)
{
  for (int f = 0; f < MAX_F; f++)
    if (buckets[f]) {
      Item *n = buckets[f];
      buckets[f] = n->next;
      return n;
    }
  return NULL;
}

int closed_add(Item *n)
{
  unsigned k = 0;
  for (int i = 0; i < 9; i++) k = k * 9 + n->board[i];
  k %= HSIZE;
  for (Item *p = table[k]; p; p = p->next)
    if (!memcmp(p->board, n->board, sizeof n->board)) return 0;
  n->next = table[k];
  table[k] = n;
  return 1;
}
