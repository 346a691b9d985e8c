/* iterative deepening A* */
#include <stdio.h>
#include <stdlib.h>

static int cell[9];
static char trail[64];

static int manhattan(void)
{
	int i, m = 0;

	for (i = 0; i < 9; i++)
		if (cell[i] != 8)
			m += abs(cell[i] / 3 - i / 3) + abs(cell[i] % 3 - i % 3);
	return m;
}

static int dive(int x, int g, int limit, int back)
{
	static const int step[4] = { -3, -1, 1, 3 };
	int d, to, m = manhattan();

	if (m == 0) {
		trail[g] = '\0';
		return 1;
	}
	if (g + m > limit)
		return 0;
	for (d = 0; d < 4; d++) {
		to = x + step[d];
		if (d == back || to < 0 || to > 8 || (d == 2 && x % 3 == 2))
			continue;
		cell[x] = cell[to];
		cell[to] = 8;
		trail[g] = "ULRD"[d];
		if (dive(to, g + 1, limit, 3 - d))
			return 1;
		cell[to] = cell[x];
		cell[x] = 8;
	}
	return 0;
}

int main(void)
{
	char word[4];
	int i, j, x = 0, swaps = 0, limit = 0;

	for (i = 0; i < 9 && scanf("%3s", word) == 1; i++) {
		cell[i] = word[0] == 'x' ? 8 : word[0] - '1';
		if (cell[i] == 8)
			x = i;
		for (j = 0; j < i; j++)
			swaps += cell[j] != 8 && cell[j] > cell[i];
	}
	if (swaps & 1) {
		printf("Sorry, it can't be done.\n");
		return 0;
	}
	while (limit < 40 && !dive(x, 0, limit, -1))
		limit++;
	printf("bound reached: %d\nmoves of x: %s\n", limit, trail);
	return 0;
}
