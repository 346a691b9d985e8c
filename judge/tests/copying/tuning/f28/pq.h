#ifndef PQ_H
#define PQ_H

#define CELLS 9
#define PQ_CAPACITY 800000
#define ROOT 1

struct item {
  int rank;
  int depth;
  char tile[CELLS];
};

static int pq_len = 0;
static struct item pq[PQ_CAPACITY];

static int pq_empty(void) { return pq_len <= 0; }
static void pq_clear(void) { pq_len = 0; }

// takes the cheapest item out
static struct item pq_pop(void) {
  int at = ROOT;
  struct item tail = pq[pq_len];
  struct item cheapest = pq[ROOT];
  pq_len -= 1;
  while (pq_len >= 2 * at) {
    int down = 2 * at;
    if (pq_len != down && pq[down].rank > pq[1 + down].rank) down += 1;
    if (pq[down].rank < tail.rank) {
      pq[at] = pq[down];
      at = down;
    } else {
      break;
    }
  }
  pq[at] = tail;
  return cheapest;
}

static void pq_push(struct item it) {
  int at;
  pq_len += 1;
  for (at = pq_len; ROOT < at; at = at / 2) {
    int up = at / 2;
    if (it.rank >= pq[up].rank) break;
    pq[at] = pq[up];
  }
  pq[at] = it;
}

#endif
