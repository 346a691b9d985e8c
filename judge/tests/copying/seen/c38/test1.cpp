#include <vector>
#include "grid.h"

const int NONE = -1;
std::vector<Grid> pool;
long long loops = 0;

// 加入结点表
void store(Grid p)
{
	size_t n = 0;
	while (n < pool.size())
	{
		if (differs(pool[n], p)) { ++n; continue; }
		if (pool[n].g > p.g) pool[n] = p;
		return;
	}
	pool.push_back(p);
}

void step(int y, int x, int ty, int tx, Grid p)
{
	p.closed = false;
	++p.g;
	char ch = p.m[ty][tx];
	p.m[ty][tx] = SPACE;
	p.m[y][x] = ch;
	p.f = offPlace(p) + p.g;
	store(p);
}

void spread(Grid p)
{
	for (int y = 0; y < LEN; ++y)
		for (int x = 0; x < LEN; ++x)
		{
			if (SPACE != p.m[y][x]) continue;
			if (y > 0) step(y, x, y - 1, x, p);
			if (y < LAST) step(y, x, 1 + y, x, p);
			if (x > 0) step(y, x, y, x - 1, p);
			if (x < LAST) step(y, x, y, 1 + x, p);
		}
}

// 找f最小的
int choose()
{
	int who = NONE, n = 0;
	while (n < (int)pool.size())
	{
		if (pool[n].closed == false)
		{
			if (NONE == who || pool[who].f > pool[n].f) who = n;
		}
		++n;
	}
	return who;
}

int main()
{
	Grid root;
	root.closed = false;
	root.g = 0;
	for (int y = 0; y < LEN; ++y)
	{
		int x = 0;
		while (x < LEN) std::cin >> root.m[y][x++];
	}
	root.f = offPlace(root);
	pool.push_back(root);
	for (int who = choose(); who != NONE; who = choose())
	{
		++loops;
		Grid now = pool[who];
		pool[who].closed = true;
		int rest = offPlace(now);
		if (rest != 0) spread(now);
		else
		{
			std::cout << now.g << std::endl;
			break;
		}
	}
	return 0;
}
