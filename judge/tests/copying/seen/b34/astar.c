#include <stdlib.h>
#include <stdio.h>
#include "store.h"

#define FINISH 135702684
#define SIDE 3
#define STOP (-1)
#define LOW_MASK 0xffffffff

int around[9][5] = {
	{1, 3, STOP},
	{0, 2, 4, STOP},
	{1, 5, STOP},
	{0, 4, 6, STOP},
	{1, 3, 5, 7, STOP},
	{2, 4, 8, STOP},
	{3, 7, STOP},
	{4, 6, 8, STOP},
	{5, 7, STOP}};
int place[9] = {4, 0, 5, 1, 8, 2, 6, 3, 7};
int weight[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};

int forecast(int board);

/* 尝试每一种走法 */
void try_moves(int board, int steps)
{
	int hole, n = 0;
	int longer = 1 + steps;
	for (hole = 0; 0 != board / weight[hole] % 10; hole++)
		;
	while (STOP != around[hole][n])
	{
		int from = around[hole][n++];
		int gem = board / weight[from] % 10;
		int after = (weight[hole] - weight[from]) * gem + board;
		int where = lookup(after);
		if (tab_board[where] != 0 && longer >= tab_steps[where])
			continue;
		entry_t score = forecast(after) + longer;
		pq_add(after | score << 32);
		tab_steps[where] = longer;
		tab_board[where] = after;
	}
}

int main(void)
{
	int origin, loops = 0;
	scanf("%d", &origin);
	pq_add(origin);
	tab_board[lookup(origin)] = origin;
	for (; pq_len > 0; loops++)
	{
		int board = (int)(LOW_MASK & pq[ROOT]);
		int steps = tab_steps[lookup(board)];
		pq[ROOT] = pq[pq_len];
		pq_len--;
		sink(ROOT);
		if (FINISH != board)
		{
			try_moves(board, steps);
		}
		else
		{
			printf("%d\n", steps);
			break;
		}
	}
	return 0;
}

void dump(int board)
{
	printf("%03d\n%03d\n%03d\n", board / 1000000, board / 1000 % 1000, board % 1000);
}

/* 估计还要走几步 */
int forecast(int board)
{
	int cell = 0;
	int sum = 0;
	while (cell < SIDE * SIDE)
	{
		int gem = board / weight[cell] % 10;
		if (gem != 0)
		{
			int want = place[gem];
			sum += abs(cell % SIDE - want % SIDE);
			sum += abs(cell / SIDE - want / SIDE);
		}
		cell++;
	}
	return sum;
}
