// Exercise 3: compare h1 (misplaced) and h2 (Manhattan) on random instances
#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <queue>
#include <random>
#include <tuple>

using State = std::array<char, 9>;
constexpr State GOAL{1, 2, 3, 4, 5, 6, 7, 8, 0};
constexpr int RUNS = 5;

struct Result { int depth; long expanded; };

std::vector<State> successors(const State& s) {
  std::vector<State> v;
  const int z = std::find(s.begin(), s.end(), 0) - s.begin();
  for (auto [dr, dc] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
    const int r = z / 3 + dr, c = z % 3 + dc;
    if (r < 0 or r > 2 or c < 0 or c > 2) continue;
    v.push_back(s);
    std::swap(v.back()[z], v.back()[r * 3 + c]);
  }
  return v;
}

int h1(const State& s) {
  int n = 0;
  for (int i = 0; i < 9; ++i) n += s[i] && s[i] != GOAL[i];
  return n;
}

int h2(const State& s) {
  int n = 0;
  for (int i = 0; i < 9; ++i)
    if (s[i]) n += std::abs(i / 3 - (s[i] - 1) / 3) + std::abs(i % 3 - (s[i] - 1) % 3);
  return n;
}

Result astar(const State& start, const std::function<int(const State&)>& h) {
  using Entry = std::tuple<int, int, State>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::map<State, int> best{{start, 0}};
  open.emplace(h(start), 0, start);
  long expanded = 0;
  while (!open.empty()) {
    auto [f, g, s] = open.top();
    open.pop();
    if (s == GOAL) return {g, expanded};
    if (g > best[s]) continue;
    ++expanded;
    for (const auto& t : successors(s)) {
      auto [it, fresh] = best.try_emplace(t, g + 1);
      if (fresh || g + 1 < it->second) {
        it->second = g + 1;
        open.emplace(g + 1 + h(t), g + 1, t);
      }
    }
  }
  return {-1, expanded};
}

State scramble(std::mt19937& rng, int n) {
  State s = GOAL;
  while (n--) {
    auto v = successors(s);
    s = v[rng() % v.size()];
  }
  return s;
}

int main() {
  std::mt19937 rng{std::random_device{}()};
  std::cout << "instance     depth   nodes h1   nodes h2\n";
  for (int i = 0; i < RUNS; ++i) {
    State s = scramble(rng, 60 + i);
    Result a = astar(s, h1), b = astar(s, h2);
    for (char c : s) std::cout << int(c);
    std::cout << std::setw(9) << b.depth << std::setw(11) << a.expanded << std::setw(11) << b.expanded << '\n';
  }
}
