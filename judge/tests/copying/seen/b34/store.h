#ifndef STORE_H
#define STORE_H

/* 优先队列和散列表 */
#define CAPACITY 1000003
#define ROOT 1

typedef long long entry_t;

static int pq_len;
static entry_t pq[CAPACITY];
static int tab_steps[CAPACITY];
static int tab_board[CAPACITY];

static void exchange(entry_t *a, entry_t *b)
{
	entry_t keep = *b;
	*b = *a;
	*a = keep;
}

static void sink(int at)
{
	int left = 2 * at;
	int right = left + 1;
	int least = at;
	if (pq_len >= left && pq[least] > pq[left])
		least = left;
	if (pq_len >= right && pq[least] > pq[right])
		least = right;
	if (at == least)
		return;
	exchange(&pq[at], &pq[least]);
	sink(least);
}

static void pq_add(entry_t e)
{
	int at;
	pq_len++;
	pq[pq_len] = e;
	for (at = pq_len; at > ROOT; at = at / 2)
	{
		int above = at / 2;
		if (pq[above] <= pq[at])
			break;
		exchange(&pq[above], &pq[at]);
	}
}

static void pq_clear(void)
{
	while (pq_len > 0)
		pq[pq_len--] = 0;
}

static int lookup(int board)
{
	int where;
	for (where = board % CAPACITY; board != tab_board[where] && 0 != tab_board[where];)
		where = (1 + where) % CAPACITY;
	return where;
}

#endif
