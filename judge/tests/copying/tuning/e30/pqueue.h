#ifndef PQUEUE_H
#define PQUEUE_H

#define CELLS 9
#define CAPACITY 600000

struct entry {
  int total;
  int walked;
  int hole;
  char cell[CELLS];
};

static int used = 0;
static struct entry store[CAPACITY];

int pq_peek_total(void) {
  return used ? store[1].total : -1;
}

/* take out the cheapest entry */
struct entry pq_take(void) {
  int at = 1;
  struct entry tail = store[used];
  struct entry front = store[1];
  used -= 1;
  while (used >= 2 * at) {
    int below = 2 * at;
    if (used != below && store[below].total > store[1 + below].total) { below += 1; }
    if (store[below].total < tail.total) {
      store[at] = store[below];
      at = below;
    } else {
      break;
    }
  }
  store[at] = tail;
  return front;
}

void pq_put(struct entry e) {
  used += 1;
  int at = used;
  while (1 < at) {
    int above = at / 2;
    if (e.total >= store[above].total) { break; }
    store[at] = store[above];
    at = above;
  }
  store[at] = e;
}

#endif
