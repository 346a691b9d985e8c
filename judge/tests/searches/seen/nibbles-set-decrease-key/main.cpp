#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <set>
#include <tuple>
#include <unordered_map>

using u64 = std::uint64_t;
// cell i lives in bits 4i .. 4i+3
constexpr u64 kGoal = 0x087654321ULL;

static int At(u64 b, int i) { return (b >> (4 * i)) & 15; }

static int Dist(int tile, int cell) {
  return std::abs((tile - 1) / 3 - cell / 3) + std::abs((tile - 1) % 3 - cell % 3);
}

static int Solve(u64 start) {
  int h0 = 0;
  for (int i = 0; i < 9; ++i)
    if (At(start, i)) h0 += Dist(At(start, i), i);
  std::set<std::tuple<int, int, u64>> open{{h0, h0, start}};
  std::unordered_map<u64, int> cost{{start, 0}};
  while (!open.empty()) {
    auto [f, h, b] = *open.begin();
    open.erase(open.begin());
    const int g = f - h;
    if (b == kGoal) return g;
    int z = 0;
    while (At(b, z)) ++z;
    for (int p : {z % 3 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1, z - 3, z + 3}) {
      if (p < 0 || p > 8) continue;
      const u64 t = At(b, p);
      const u64 nb = b ^ (t << (4 * p)) ^ (t << (4 * z));
      const int nh = h - Dist(t, p) + Dist(t, z);
      auto it = cost.find(nb);
      if (it != cost.end()) {
        if (it->second <= g + 1) continue;
        open.erase({it->second + nh, nh, nb});
      }
      cost[nb] = g + 1;
      open.emplace(g + 1 + nh, nh, nb);
    }
  }
  return -1;
}

int main() {
  u64 start = 0;
  for (int i = 0; i < 9; ++i) {
    u64 v;
    std::cin >> v;
    start |= v << (4 * i);
  }
  std::cout << Solve(start) << '\n';
}
