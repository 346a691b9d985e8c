// PA1.  usage: ./astar <input> <output>
// input holds the start grid, an empty line, then the goal grid
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <queue>
#include <tuple>
#include <unordered_set>

using State = std::uint64_t;  // 4 bits per cell

static int at(State s, int i) { return s >> 4 * i & 15; }
static int home[16];

static State read(std::istream& in) {
  State s = 0;
  for (int i = 0; i < 9; i++) {
    State v = 0;
    in >> v;
    s |= v << 4 * i;
  }
  return s;
}

static int h(State s) {
  int d = 0;
  for (int i = 0; i < 9; i++)
    if (int t = at(s, i)) d += std::abs(home[t] / 3 - i / 3) + std::abs(home[t] % 3 - i % 3);
  return d;
}

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage: " << argv[0] << " <input> <output>\n";
    return 1;
  }
  std::ifstream in(argv[1]);
  std::ofstream out(argv[2]);
  const State start = read(in), goal = read(in);
  for (int i = 0; i < 9; i++) home[at(goal, i)] = i;

  using Entry = std::tuple<int, State, std::string>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  std::unordered_set<State> reached;
  frontier.emplace(h(start), start, "");
  while (!frontier.empty()) {
    auto [f, s, acts] = frontier.top();
    frontier.pop();
    if (s == goal) {
      out << acts.size() << '\n' << reached.size() << '\n';
      for (char c : acts) out << c << ' ';
      out << '\n';
      return 0;
    }
    if (!reached.insert(s).second) continue;
    int z = 0;
    while (at(s, z)) z++;
    auto go = [&, s = s, acts = acts](bool ok, int to, char c) {
      if (!ok) return;
      State t = at(s, to), n = s ^ t << 4 * to ^ t << 4 * z;
      if (!reached.count(n)) frontier.emplace(acts.size() + 1 + h(n), n, acts + c);
    };
    go(z % 3 > 0, z - 1, 'L');
    go(z % 3 < 2, z + 1, 'R');
    go(z > 2, z - 3, 'U');
    go(z < 6, z + 3, 'D');
  }
  out << "no solution\n";
}
