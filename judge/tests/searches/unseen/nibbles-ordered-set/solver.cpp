// Four bits to a cell. The open list is a std::set, which gives decrease-key.
#include <array>
#include <cstdint>
#include <iostream>
#include <set>
#include <tuple>
#include <unordered_map>

namespace {
using Packed = std::uint64_t;
constexpr Packed kGoal = 0x087654321ULL;

int cell(Packed b, int i) { return (b >> (4 * i)) & 15; }

Packed slide(Packed b, int gap, int from) {
  const Packed tile = cell(b, from);
  return b ^ (tile << (4 * from)) ^ (tile << (4 * gap));
}

// Relaxed problem: any tile may jump into the gap (Gaschnig).
int jumps(Packed b) {
  std::array<bool, 9> done{};
  int total = 0;
  for (int i = 0; i < 9; ++i) {
    int length = 0;
    bool has_gap = false;
    for (int j = i; !done[j]; j = (cell(b, j) + 8) % 9) {
      done[j] = true;
      has_gap |= cell(b, j) == 0;
      ++length;
    }
    if (length > 1) total += has_gap ? length - 1 : length + 1;
  }
  return total;
}

int shortest(Packed start) {
  std::set<std::tuple<int, int, Packed>> open{{jumps(start), 0, start}};
  std::unordered_map<Packed, int> cost{{start, 0}};
  while (!open.empty()) {
    const auto [f, minus_g, board] = *open.begin();
    open.erase(open.begin());
    if (board == kGoal) return -minus_g;
    int gap = 0;
    while (cell(board, gap) != 0) ++gap;
    for (int from : {gap + 3, gap + 1, gap - 1, gap - 3}) {
      if (from < 0 || from > 8) continue;
      if (from / 3 != gap / 3 && from % 3 != gap % 3) continue;
      const Packed next = slide(board, gap, from);
      const int g = 1 - minus_g;
      auto [it, fresh] = cost.try_emplace(next, g);
      if (!fresh && it->second <= g) continue;
      const int h = jumps(next);
      if (!fresh) open.erase({it->second + h, -it->second, next});
      it->second = g;
      open.emplace(g + h, -g, next);
    }
  }
  return -1;
}
}  // namespace

int main() {
  Packed start = 0;
  for (int i = 0; i < 9; ++i) {
    Packed tile;
    std::cin >> tile;
    start |= tile << (4 * i);
  }
  std::cout << shortest(start) << '\n';
}
