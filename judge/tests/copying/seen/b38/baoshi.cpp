#include <unordered_set>
#include <vector>
#include <queue>
#include <string>
#include <iostream>
using namespace std;

const int LEN = 3;
const int AREA = LEN * LEN;
const char GAP = '0';
const string RESULT = "135702684";

int predict(string tiles);

struct Situation
{
	Situation* from;
	int toGo;
	int gone;
	string tiles;
	Situation(Situation* f, string t, int n) : from(f), toGo(predict(t)), gone(n), tiles(t) {}
	int total() const { return toGo + gone; }
};

struct Worse
{
	bool operator()(Situation* l, Situation* r) { return r->total() < l->total(); }
};

unordered_set<string> history;
priority_queue<Situation*, vector<Situation*>, Worse> pool;

int chainLength(Situation* s)
{
	int n = 0;
	for (; s->from; s = s->from)
		++n;
	return n;
}

// push every unseen successor
void branch(Situation* base)
{
	vector<int> spots;
	int gap = base->tiles.find(GAP);
	int column = gap % LEN;
	if (LEN <= gap)
		spots.push_back(gap - LEN);
	if (AREA > LEN + gap)
		spots.push_back(LEN + gap);
	if (0 < column)
		spots.push_back(gap - 1);
	if (LEN - 1 > column)
		spots.push_back(1 + gap);

	size_t n = 0;
	while (spots.size() > n)
	{
		int spot = spots[n++];
		string changed = base->tiles;
		changed[gap] = changed[spot];
		changed[spot] = GAP;
		if (0 != history.count(changed))
			continue;
		Situation* leaf = new Situation(base, changed, 1 + base->gone);
		pool.push(leaf);
		history.insert(changed);
	}
}

int main()
{
	Situation* last = nullptr;
	int turns = 0;
	string given;
	cin >> given;
	history.insert(given);
	pool.push(new Situation(nullptr, given, 0));
	for (; pool.size() > 0; turns++)
	{
		Situation* base = pool.top();
		pool.pop();
		if (RESULT != base->tiles)
			branch(base);
		else
		{
			last = base;
			break;
		}
	}
	if (nullptr == last)
		return 0;
	cout << last->gone << endl;
	return 0;
}

// distance of one gem from home
int oneGem(char gem, int at)
{
	int home = 0;
	while (home < AREA)
	{
		if (gem == RESULT[home])
			return abs(home % LEN - at % LEN) + abs(home / LEN - at / LEN);
		home++;
	}
	return 0;
}

int predict(string tiles)
{
	int at = 0, amount = 0;
	while (AREA > at)
	{
		if (GAP != tiles[at])
			amount = amount + oneGem(tiles[at], at);
		at++;
	}
	return amount;
}
