#include <array>
#include <cstdint>
#include <iostream>
#include <optional>
#include <queue>
#include <unordered_map>

namespace gems {

// Four bits for each cell.
class Packed {
 public:
  static Packed FromText(const std::string& text) {
    Packed p;
    for (int i = 0; i < 9; ++i) p.Set(i, text.at(i) - '0');
    return p;
  }
  int Get(int cell) const { return (bits_ >> (4 * cell)) & 0xF; }
  void Set(int cell, std::uint64_t tile) {
    bits_ &= ~(std::uint64_t{0xF} << (4 * cell));
    bits_ |= tile << (4 * cell);
  }
  int Find(int tile) const {
    int cell = 0;
    while (Get(cell) != tile) ++cell;
    return cell;
  }
  template <typename Visitor>
  void ForEachMove(Visitor visit) const {
    const int hole = Find(0);
    auto slide = [&](int from) {
      Packed next = *this;
      next.Set(hole, Get(from));
      next.Set(from, 0);
      visit(next);
    };
    if (hole / 3 != 0) slide(hole - 3);
    if (hole / 3 != 2) slide(hole + 3);
    if (hole % 3 != 0) slide(hole - 1);
    if (hole % 3 != 2) slide(hole + 1);
  }
  std::uint64_t bits() const { return bits_; }

 private:
  std::uint64_t bits_ = 0;
};

int Manhattan(Packed a, Packed b) {
  int sum = 0;
  for (int tile = 1; tile <= 8; ++tile) {
    const auto p = std::div(a.Find(tile), 3);
    const auto q = std::div(b.Find(tile), 3);
    sum += std::abs(p.quot - q.quot) + std::abs(p.rem - q.rem);
  }
  return sum;
}

std::optional<int> Solve(Packed start, Packed goal) {
  struct Candidate { Packed board; int cost; int bound; };
  auto worse = [](const Candidate& l, const Candidate& r) { return l.bound > r.bound; };
  std::priority_queue<Candidate, std::vector<Candidate>, decltype(worse)> open(worse);
  std::unordered_map<std::uint64_t, int> costs{{start.bits(), 0}};
  open.push({start, 0, 0});
  while (!open.empty()) {
    const Candidate c = open.top();
    open.pop();
    if (c.board.bits() == goal.bits()) return c.cost;
    if (costs.at(c.board.bits()) != c.cost) continue;
    c.board.ForEachMove([&](Packed next) {
      auto [it, fresh] = costs.try_emplace(next.bits(), c.cost + 1);
      if (!fresh && it->second <= c.cost + 1) return;
      it->second = c.cost + 1;
      open.push({next, it->second, it->second + Manhattan(next, goal)});
    });
  }
  return std::nullopt;
}

}  // namespace gems

int main() {
  std::string line;
  std::cin >> line;
  using gems::Packed;
  std::cout << gems::Solve(Packed::FromText(line), Packed::FromText("135702684")).value_or(-1) << '\n';
}
