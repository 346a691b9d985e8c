#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace {

using Board = std::array<char, 9>;
constexpr Board kGoal{'1', '3', '5', '7', '0', '2', '6', '8', '4'};

std::div_t Where(const Board& board, char tile) {
  const auto it = std::find(board.begin(), board.end(), tile);
  return std::div(static_cast<int>(it - board.begin()), 3);
}

int Heuristic(const Board& board) {
  int total = 0;
  for (char tile : board) {
    if (tile == '0') continue;
    const auto now = Where(board, tile);
    const auto want = Where(kGoal, tile);
    total += std::abs(now.quot - want.quot) + std::abs(now.rem - want.rem);
  }
  return total;
}

std::vector<Board> Expand(const Board& board) {
  const auto blank = Where(board, '0');
  std::vector<Board> out;
  auto emit = [&](int row, int col) {
    out.push_back(board);
    std::swap(out.back()[blank.quot * 3 + blank.rem], out.back()[row * 3 + col]);
  };
  for (int delta : {-1, 1}) {
    if (int r = blank.quot + delta; 0 <= r && r < 3) emit(r, blank.rem);
    if (int c = blank.rem + delta; 0 <= c && c < 3) emit(blank.quot, c);
  }
  return out;
}

// std::set gives a real decrease-key, so there are no outdated entries.
int ShortestPath(const Board& start) {
  std::map<Board, int> cost{{start, 0}};
  std::set<std::pair<int, Board>> open{{Heuristic(start), start}};
  while (!open.empty()) {
    const Board board = open.extract(open.begin()).value().second;
    const int g = cost.at(board);
    if (board == kGoal) return g;
    for (const Board& next : Expand(board)) {
      const int h = Heuristic(next);
      auto [it, fresh] = cost.try_emplace(next, g + 1);
      if (!fresh) {
        if (it->second <= g + 1) continue;
        open.erase({it->second + h, next});
        it->second = g + 1;
      }
      open.emplace(g + 1 + h, next);
    }
  }
  return -1;
}

}  // namespace

int main() {
  Board start;
  for (char& c : start) std::cin >> c;
  std::cout << ShortestPath(start) << '\n';
}
