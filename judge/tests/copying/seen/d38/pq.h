#ifndef PQ_H
#define PQ_H

#define CAPACITY 500000
#define ROOT 1

typedef struct
{
  int total;
  int moves;
  char tiles[10];
} entry_t;

static int used = 0;
static entry_t slots[CAPACITY];

static int pq_peek_total(void)
{
  return used > 0 ? slots[ROOT].total : -1;
}

// take the smallest entry out, then sink the last one from the top
static int pq_take(entry_t *out)
{
  if (0 != used)
  {
    int hole = ROOT, kid = 2 * ROOT;
    entry_t sinking = slots[used];
    *out = slots[ROOT];
    used = used - 1;
    while (used >= kid)
    {
      if (used > kid && slots[kid].total > slots[kid + 1].total) kid += 1;
      if (slots[kid].total < sinking.total)
      {
        slots[hole] = slots[kid];
        hole = kid;
        kid = kid * 2;
      }
      else break;
    }
    slots[hole] = sinking;
    return 1;
  }
  return 0;
}

static int pq_put(entry_t item)
{
  if (CAPACITY - 1 != used)
  {
    used += 1;
    int hole = used;
    while (ROOT < hole && item.total < slots[hole / 2].total)
    {
      int above = hole / 2;
      slots[hole] = slots[above];
      hole = above;
    }
    slots[hole] = item;
    return 1;
  }
  return 0;
}

#endif
