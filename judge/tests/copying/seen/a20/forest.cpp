// Forest gems - A* search
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

const string GOAL = "135702684";

int heuristic(const string &b) {
  int h = 0;
  for (int i = 0; i < 9; i++) {
    if (b[i] == '0') continue;
    int j = GOAL.find(b[i]);
    h += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
  }
  return h;
}

int main() {
  string start;
  cin >> start;
  using Entry = tuple<int, int, string>;
  priority_queue<Entry, vector<Entry>, greater<Entry>> pq;
  map<string, int> best = {{start, 0}};
  pq.emplace(heuristic(start), 0, start);
  while (!pq.empty()) {
    auto [f, g, board] = pq.top();
    pq.pop();
    if (g > best[board]) continue;
    if (board == GOAL) { cout << g << "\n"; break; }
    int blank = board.find('0');
    for (int to : {blank - 3, blank + 3, blank % 3 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1}) {
      if (to < 0 || to > 8) continue;
      string next = board;
      swap(next[blank], next[to]);
      if (best.count(next) && best[next] <= g + 1) continue;
      best[next] = g + 1;
      pq.emplace(g + 1 + heuristic(next), g + 1, next);
    }
  }
}
