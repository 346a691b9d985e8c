#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <vector>

// All 9! boards are listed in order, so a board's id is found by binary search.
static std::vector<int> all_boards() {
  std::vector<int> digits(9), list;
  std::iota(digits.begin(), digits.end(), 0);
  do {
    list.push_back(std::accumulate(digits.begin(), digits.end(), 0,
                                   [](int a, int d) { return a * 10 + d; }));
  } while (std::next_permutation(digits.begin(), digits.end()));
  return list;
}

static std::string text(int board) {
  return std::to_string(1000000000 + board).substr(1);
}

static int heuristic(const std::string &s) {
  static const std::string rows = "101020212", cols = "102122001";
  int h = 0;
  for (int i = 0; i != 9; ++i) {
    int t = s[i] - '0';
    if (t == 0) continue;
    h += std::abs(rows[t] - '0' - i / 3);
    h += std::abs(cols[t] - '0' - i % 3);
  }
  return h;
}

int main() {
  const auto boards = all_boards();
  auto id = [&](const std::string &s) -> int {
    return std::lower_bound(boards.begin(), boards.end(), std::stoi(s)) - boards.begin();
  };
  const std::vector<std::string> touching = {"bd", "ace", "bf", "aeg", "bdfh", "cei", "dh", "egi", "fh"};

  std::string input;
  std::cin >> input;
  const int source = id(input), sink = id("135702684");

  std::vector<int> g(boards.size(), -1);
  std::vector<bool> fixed(boards.size());
  using Item = std::pair<int, int>;
  std::priority_queue<Item, std::vector<Item>, std::greater<Item>> queue;
  g[source] = 0;

  for (queue.emplace(0, source); !queue.empty() && !fixed[sink];) {
    const int u = queue.top().second;
    queue.pop();
    if (fixed[u]) continue;
    fixed[u] = true;
    const std::string s = text(boards[u]);
    const auto blank = s.find('0');
    for (char cell : touching[blank]) {
      std::string t = s;
      std::iter_swap(t.begin() + blank, t.begin() + (cell - 'a'));
      const int v = id(t);
      if (g[v] < 0 || g[u] + 1 < g[v]) {
        g[v] = g[u] + 1;
        queue.emplace(g[v] + heuristic(t), v);
      }
    }
  }
  std::cout << g[sink] << '\n';
}
