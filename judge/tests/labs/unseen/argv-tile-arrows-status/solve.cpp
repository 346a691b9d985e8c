// g++ -O2 solve.cpp -o solve && ./solve 2 8 3 1 0 4 7 6 5
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

const std::string kGoal = "123804765";

struct Candidate {
  int bound;
  int length;
  std::string cells;
  std::string log;
  friend bool operator<(const Candidate& a, const Candidate& b) {
    return a.bound != b.bound ? a.bound > b.bound : a.length < b.length;
  }
};

int LowerBound(const std::string& cells) {
  int sum = 0;
  for (int i = 0; i != 9; ++i) {
    const int j = static_cast<int>(kGoal.find(cells[i]));
    if (j != 4) sum += std::abs(i / 3 - j / 3) + std::abs(i % 3 - j % 3);
  }
  return sum;
}

// Returns the number of moves, or -1.
int Solve(const std::string& cells) {
  struct { int row, col; const char* arrow; } const kTiles[] = {
      {1, 0, "↑"}, {-1, 0, "↓"}, {0, 1, "←"}, {0, -1, "→"}};
  std::priority_queue<Candidate> frontier;
  std::unordered_set<std::string> settled;
  frontier.push({LowerBound(cells), 0, cells, ""});
  while (!frontier.empty()) {
    const Candidate c = frontier.top();
    frontier.pop();
    if (c.cells == kGoal) {
      std::cout << "tiles:" << c.log << "\nlength=" << c.length << " settled=" << settled.size() << "\n";
      return c.length;
    }
    if (!settled.insert(c.cells).second) continue;
    const int gap = static_cast<int>(c.cells.find('0'));
    for (const auto& t : kTiles) {
      const int row = gap / 3 + t.row, col = gap % 3 + t.col;
      if (row < 0 || row >= 3 || col < 0 || col >= 3) continue;
      std::string next = c.cells;
      std::swap(next[gap], next[row * 3 + col]);
      frontier.push({c.length + 1 + LowerBound(next), c.length + 1, next, c.log + " " + next[gap] + t.arrow});
    }
  }
  std::cout << "not solvable\n";
  return -1;
}

}  // namespace

int main(int argc, char** argv) {
  std::string cells;
  for (int i = 1; i < argc; ++i) cells += argv[i];
  if (cells.size() != 9) {
    std::cerr << "usage: " << argv[0] << " a b c d e f g h i\n";
    return -1;
  }
  return Solve(cells);
}
