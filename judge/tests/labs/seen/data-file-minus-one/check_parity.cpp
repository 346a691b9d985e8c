// quick tool to see whether data.txt is worth running
#include <fstream>
#include <iostream>
#include <vector>

int main() {
  std::ifstream in("data.txt");
  std::vector<int> earlier;
  int count = 0;
  for (int v; in >> v;) {
    if (v < 0) continue;
    for (int u : earlier) count += u > v;
    earlier.push_back(v);
  }
  std::cout << "inversions: " << count << (count % 2 ? " (odd)" : " (even)") << '\n';
}
