#include <stdio.h>
#include <stdlib.h>

#define SLOTS 400009
#define HEAPMAX 400000

static int keys[SLOTS], cost[SLOTS];
static long long heap[HEAPMAX];
static int used;
static const int home[9] = {4, 0, 5, 1, 8, 2, 6, 3, 7};

/* open addressing; 0 is never a board */
static int probe(int key)
{
	int i = key % SLOTS;

	while (keys[i] && keys[i] != key)
		i = (i + 1) % SLOTS;
	return i;
}

static void push(long long x)
{
	int i = used++;

	while (i > 0 && heap[(i - 1) / 2] > x) {
		heap[i] = heap[(i - 1) / 2];
		i = (i - 1) / 2;
	}
	heap[i] = x;
}

static long long pop(void)
{
	long long top = heap[0], x = heap[--used];
	int i = 0, c;

	while ((c = 2 * i + 1) < used) {
		c += c + 1 < used && heap[c + 1] < heap[c];
		if (heap[c] >= x)
			break;
		heap[i] = heap[c];
		i = c;
	}
	heap[i] = x;
	return top;
}

static void offer(const int *t, int g)
{
	int i, key = 0, f = g;

	for (i = 0; i < 9; i++) {
		key = key * 10 + t[i];
		if (t[i])
			f += abs(i / 3 - home[t[i]] / 3) + abs(i % 3 - home[t[i]] % 3);
	}
	i = probe(key);
	if (keys[i] && cost[i] <= g)
		return;
	keys[i] = key;
	cost[i] = g;
	push((long long)f << 32 | key);
}

static void slide(int *t, int blank, int from, int g)
{
	t[blank] = t[from];
	t[from] = 0;
	offer(t, g);
	t[from] = t[blank];
	t[blank] = 0;
}

int main(void)
{
	int t[9], i;

	for (i = 0; i < 9; i++)
		if (scanf("%1d", t + i) != 1)
			return 1;
	offer(t, 0);
	while (used) {
		int key = pop() & 0xffffffff, g = cost[probe(key)], z = 0;

		if (key == 135702684) {
			printf("%d\n", g);
			break;
		}
		for (i = 8; i >= 0; i--, key /= 10)
			if (!(t[i] = key % 10))
				z = i;
		for (i = 0; i < 9; i++)
			if (abs(i / 3 - z / 3) + abs(i % 3 - z % 3) == 1)
				slide(t, z, i, g + 1);
	}
	return 0;
}
