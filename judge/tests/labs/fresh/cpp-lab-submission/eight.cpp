#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <vector>

typedef std::vector<int> Grid;
const Grid finished = {1, 2, 3, 4, 5, 6, 7, 8, 0};

int wrongTiles(const Grid &g)
{
  int n = 0;
  for (int i = 0; i < 9; i++)
    n += g[i] && g[i] != finished[i];
  return n;
}

int main()
{
  std::ifstream file("puzzle.txt");
  if (!file) { std::cout << "could not open puzzle.txt\n"; return 1; }
  Grid start(9);
  for (int &v : start) file >> v;

  std::map<Grid, int> steps{{start, 0}};
  std::priority_queue<std::pair<int, Grid>> open;
  open.push({0, start});
  while (!open.empty())
  {
    Grid g = open.top().second;
    open.pop();
    if (g == finished)
    {
      std::cout << "Puzzle solved!\nStates generated: " << steps.size() << "\nMoves needed: " << steps[g] << "\n";
      return 0;
    }
    int hole = std::find(g.begin(), g.end(), 0) - g.begin();
    std::vector<int> targets;
    if (hole - 3 >= 0) targets.push_back(hole - 3);
    if (hole + 3 <= 8) targets.push_back(hole + 3);
    if (hole % 3 != 0) targets.push_back(hole - 1);
    if (hole + 1 <= 8) targets.push_back(hole + 1);
    for (int t : targets)
    {
      Grid n = g;
      std::swap(n[hole], n[t]);
      if (steps.emplace(n, steps[g] + 1).second)
        open.push({-(steps[n] + wrongTiles(n)), n});
    }
  }
  std::cout << "No solution exists\n";
}
