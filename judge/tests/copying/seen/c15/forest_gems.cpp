// Forest gems - A* over boards packed four bits per cell.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace {

using Packed = std::uint64_t;

int cell(Packed b, int index) { return static_cast<int>((b >> (4 * index)) & 0xF); }

Packed pack(const std::string& digits) {
  Packed b = 0;
  for (auto it = digits.rbegin(); it != digits.rend(); ++it) b = (b << 4) | (*it - '0');
  return b;
}

int index_of(Packed b, int tile) {
  int index = 0;
  while (cell(b, index) != tile) ++index;
  return index;
}

const Packed kGoal = pack("135702684");

int manhattan(Packed b) {
  int total = 0;
  for (int tile = 1; tile <= 8; ++tile) {
    const auto at = std::div(index_of(b, tile), 3);
    const auto to = std::div(index_of(kGoal, tile), 3);
    total += std::abs(at.quot - to.quot) + std::abs(at.rem - to.rem);
  }
  return total;
}

template <typename Visit>
void for_each_move(Packed b, Visit visit) {
  const int hole = index_of(b, 0);
  auto pull = [&](int from) {
    const Packed tile = cell(b, from);
    visit(b ^ (tile << (4 * from)) ^ (tile << (4 * hole)));
  };
  if (hole / 3 > 0) pull(hole - 3);
  if (hole % 3 > 0) pull(hole - 1);
  if (hole % 3 < 2) pull(hole + 1);
  if (hole / 3 < 2) pull(hole + 3);
}

// std::set gives us a real decrease-key, so no stale entries.
std::optional<int> shortest(Packed start) {
  std::set<std::pair<int, Packed>> open{{manhattan(start), start}};
  std::map<Packed, int> cost{{start, 0}};

  while (!open.empty()) {
    const Packed board = open.begin()->second;
    open.erase(open.begin());
    const int g = cost.at(board);
    if (board == kGoal) return g;

    for_each_move(board, [&](Packed next) {
      auto [it, fresh] = cost.try_emplace(next, g + 1);
      if (!fresh && it->second <= g + 1) return;
      const int h = manhattan(next);
      open.erase({it->second + h, next});
      it->second = g + 1;
      open.emplace(g + 1 + h, next);
    });
  }
  return std::nullopt;
}

}  // namespace

int main() {
  std::string line;
  if (!(std::cin >> line) || line.size() != 9) return EXIT_FAILURE;
  std::cout << shortest(pack(line)).value_or(-1) << '\n';
}
