// Reads the puzzle from data.txt (-1 is the empty cell)
#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

using Tiles = std::array<int, 9>;

static int remaining(const Tiles &t) {
  int d = 0;
  for (int i = 0; i < 9; ++i)
    if (t[i] > 0) d += std::abs((t[i] - 1) / 3 - i / 3) + std::abs((t[i] - 1) % 3 - i % 3);
  return d;
}

int main() {
  std::ifstream in("data.txt");
  Tiles first;
  for (int &v : first)
    if (!(in >> v)) {
      std::cerr << "cannot read data.txt\n";
      return 2;
    }
  int odd = 0;
  for (int i = 0; i < 9; ++i)
    for (int j = i + 1; j < 9; ++j) odd ^= first[j] > 0 && first[i] > first[j];
  if (odd) {
    std::cout << "The goal cannot be reached from this state.\n";
    return 0;
  }

  const std::map<char, std::string> word{{'U', "Up"}, {'D', "Down"}, {'L', "Left"}, {'R', "Right"}};
  std::map<Tiles, std::string> route{{first, ""}};
  std::set<std::pair<int, Tiles>> open{{remaining(first), first}};
  while (remaining(open.begin()->second) != 0) {
    const Tiles t = open.begin()->second;
    open.erase(open.begin());
    const int e = std::find(t.begin(), t.end(), -1) - t.begin();
    auto relax = [&](int to, char c) {
      Tiles u = t;
      std::swap(u[e], u[to]);
      const std::string r = route[t] + c;
      auto old = route.find(u);
      if (old != route.end()) {
        if (old->second.size() <= r.size()) return;
        open.erase({int(old->second.size()) + remaining(u), u});
      }
      route[u] = r;
      open.insert({int(r.size()) + remaining(u), u});
    };
    if (e >= 3) relax(e - 3, 'U');
    if (e < 6) relax(e + 3, 'D');
    if (e % 3 != 0) relax(e - 1, 'L');
    if (e % 3 != 2) relax(e + 1, 'R');
  }
  int n = 0;
  for (char c : route[open.begin()->second]) std::cout << ++n << ". move blank " << word.at(c) << '\n';
  std::cout << "Solved. States stored: " << route.size() << '\n';
}
