#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

// what we know about one layout
struct Record { int moves; int guess; string from; };

string FINAL_LAYOUT = "135702684";
map<string, Record> table;
set<pair<int, string>> frontier;

int taxi(string layout);
int absDiff(int p, int q);

void enqueue(string layout, int moves, string from) {
  if (table.find(layout) != table.end()) {
    if (table[layout].moves <= moves) return;
    frontier.erase(make_pair(table[layout].moves + table[layout].guess, layout));
  }
  Record rec;
  rec.moves = moves;
  rec.guess = taxi(layout);
  rec.from = from;
  table[layout] = rec;
  frontier.insert(make_pair(rec.moves + rec.guess, layout));
}

string swapped(string layout, int p, int q) {
  char keep = layout[p]; layout[p] = layout[q]; layout[q] = keep;
  return layout;
}

int main() {
  string layout;
  cin >> layout;
  enqueue(layout, 0, "");

  while (frontier.size() != 0) {
    layout = frontier.begin()->second;
    frontier.erase(frontier.begin());
    int moves = table[layout].moves;
    if (layout == FINAL_LAYOUT) { cout << moves << endl; return 0; }

    // locate the gap
    int gap = 0;
    for (int n = 0; n < 9; n++)
      if (layout[n] == '0') gap = n;

    int r = gap / 3, c = gap % 3;
    if (r != 0)
      enqueue(swapped(layout, gap, gap - 3), moves + 1, layout);
    if (c != 2)
      enqueue(swapped(layout, gap, gap + 1), moves + 1, layout);
    if (r != 2)
      enqueue(swapped(layout, gap, gap + 3), moves + 1, layout);
    if (c != 0)
      enqueue(swapped(layout, gap, gap - 1), moves + 1, layout);
  }
  return 0;
}

int taxi(string layout) {
  int total = 0;
  for (int u = 0; u < 9; u++)
    for (int v = 0; v < 9; v++)
      if (layout[u] != '0' && layout[u] == FINAL_LAYOUT[v]) {
        total = total + absDiff(u / 3, v / 3) + absDiff(u % 3, v % 3);
        break;
      }
  return total;
}

int absDiff(int p, int q) {
  if (p > q) return p - q;
  else return q - p;
}
