#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

int heuristic(string a, string b) {
  int d = 0;
  for (int i = 0; i < 9; i++)
    for (int j = 0; j < 9; j++)
      if (a[i] == b[j] && a[i] != '0')
        d += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
  return d;
}

int astar(string start, string goal) {
  vector<vector<int>> moves = {{1, 3}, {-1, 1, 3}, {-1, 3}, {-3, 1, 3}, {-3, -1, 1, 3},
                               {-3, -1, 3}, {-3, 1}, {-3, -1, 1}, {-3, -1}};
  priority_queue<pair<int, pair<int, string>>> pq;
  map<string, int> best{{start, 0}};
  pq.push({0, {0, start}});
  while (!pq.empty()) {
    int g = pq.top().second.first;
    string board = pq.top().second.second;
    pq.pop();
    if (board == goal) return g;
    if (best[board] < g) continue;
    int zero = board.find("0");
    for (int m : moves[zero]) {
      string next = board;
      next[zero] = board[zero + m];
      next[zero + m] = '0';
      if (best.count(next) && best[next] <= g + 1) continue;
      best[next] = g + 1;
      pq.push({-(g + 1 + heuristic(next, goal)), {g + 1, next}});
    }
  }
  return -1;
}

int main() {
  string start;
  cin >> start;
  cout << astar(start, "135702684") << endl;
}
