#include <map>
#include <vector>
#include <queue>
#include <iostream>
using namespace std;

typedef vector<string> Rows;
struct Cell { int row, col; };
const int DIM = 3;
const char EMPTY = '0';
const string WAYS = "udlr";

bool onBoard(Cell c) { return c.row >= 0 && c.row < DIM && c.col >= 0 && c.col < DIM; }

string joinRows(Rows r) { return r[0] + r[1] + r[2]; }

Cell walk(Cell c, char way)
{
	if ('r' == way) c.col += 1;
	else if ('l' == way) c.col -= 1;
	else if ('d' == way) c.row += 1;
	else c.row -= 1;
	return c;
}

Cell locate(char gem, Rows r)
{
	Cell c = {0, 0};
	int i = 0;
	while (i < DIM)
	{
		size_t at = r[i].find(gem);
		if (string::npos != at) { c.col = at; c.row = i; }
		++i;
	}
	return c;
}

int heuristic(Rows want, Rows have)
{
	char gem = EMPTY;
	int acc = 0;
	while (gem <= '8')
	{
		Cell w = locate(gem, want), h = locate(gem, have);
		acc += abs(w.row - h.row);
		acc += abs(w.col - h.col);
		++gem;
	}
	return acc;
}

Rows split(string s)
{
	Rows r;
	for (int i = 0; i < DIM; ++i) r.push_back(s.substr(i * DIM, DIM));
	return r;
}

int main()
{
	Rows want = split("135702684");
	string s;
	cin >> s;
	Rows first = split(s);
	map<Rows, string> route;
	route[first] = "";
	priority_queue<pair<int, Rows>> fringe;
	fringe.push(make_pair(0, first));
	while (!fringe.empty())
	{
		Rows cur = fringe.top().second;
		if (want == cur) break;
		fringe.pop();
		Cell z = locate(EMPTY, cur);
		for (char way : WAYS)
		{
			Cell t = walk(z, way);
			if (!onBoard(t)) continue;
			Rows son = cur;
			son[t.row][t.col] = EMPTY;
			son[z.row][z.col] = cur[t.row][t.col];
			if (route.count(son) != 0) continue;
			string longer = route[cur] + way;
			fringe.push(make_pair(-(heuristic(want, son) + (int)longer.length()), son));
			route[son] = longer;
		}
	}
	string found = route[want];
	cerr << "path: " << found << endl;
	cout << found.length() << endl;
}
