#include <algorithm>
#include <chrono>
#include <iostream>
#include <queue>
#include <random>
#include <unordered_map>
#include <tuple>

const std::string kGoal = "123804765";

int Estimate(const std::string& b) {
  int sum = 0;
  for (char t = '1'; t < '9'; ++t) {
    int p = b.find(t), q = kGoal.find(t);
    sum += std::abs(p / 3 - q / 3) + std::abs(p % 3 - q % 3);
  }
  return sum;
}

std::vector<std::string> Next(const std::string& b) {
  std::vector<std::string> v;
  int hole = b.find('0');
  for (int i = 0; i < 9; ++i)
    if (std::abs(i / 3 - hole / 3) + std::abs(i % 3 - hole % 3) == 1) {
      v.push_back(b);
      std::swap(v.back()[i], v.back()[hole]);
    }
  return v;
}

// Returns the number of moves, or -1.
int AStar(const std::string& from) {
  std::priority_queue<std::tuple<int, int, std::string>> open;
  std::unordered_map<std::string, bool> done;
  open.emplace(0, 0, from);
  while (!open.empty()) {
    auto [f, g, b] = open.top();
    open.pop();
    if (b == kGoal) return g;
    if (done[b]) continue;
    done[b] = true;
    for (auto& n : Next(b)) open.emplace(-g - 1 - Estimate(n), g + 1, n);
  }
  return -1;
}

int main() {
  std::mt19937 rng(std::random_device{}());
  for (int round = 1; round <= 5; ++round) {
    std::string b = kGoal;
    for (int i = 0; i < 200; ++i) { auto v = Next(b); b = v[rng() % v.size()]; }
    auto t0 = std::chrono::steady_clock::now();
    int moves = AStar(b);
    std::chrono::duration<double, std::milli> dt = std::chrono::steady_clock::now() - t0;
    std::cout << "Puzzle #" << round << " " << b << " -> " << moves << " moves, " << dt.count() << " ms\n";
  }
}
