#include <iostream>
#include <iomanip>
#include <vector>
#include <queue>
#include <unordered_set>
using namespace std;
struct Item { int pri, moves; string tiles; };
bool operator>(const Item &a, const Item &b) { return a.pri > b.pri; }
int manhattan(const string &t) {
   int s = 0;
   for (int i = 0; i < 9; i++) { int v = t[i] - '1'; if (v >= 0) s += abs(v % 3 - i % 3) + abs(v / 3 - i / 3); }
   return s;
}
void bestFirst(string label, string first, bool useCost) {
   priority_queue<Item, vector<Item>, greater<Item>> fringe;
   unordered_set<string> seen;
   fringe.push({0, 0, first});
   while (!fringe.empty()) {
      Item it = fringe.top(); fringe.pop();
      if (!seen.insert(it.tiles).second) continue;
      if (it.tiles == "123456780") { cout << left << setw(12) << label << setw(10) << seen.size() << it.moves << endl; return; }
      int b = it.tiles.find('0');
      int to[4] = {b - 3, b + 3, b % 3 ? b - 1 : -1, b % 3 < 2 ? b + 1 : -1};
      for (int t : to) if (t >= 0 && t < 9) {
         string c = it.tiles; swap(c[b], c[t]);
         fringe.push({manhattan(c) + (useCost ? it.moves + 1 : 0), it.moves + 1, c});
      }
   }
}
int main() {
   char yn;
   do {
      string p;
      for (int r = 0; r < 3; r++) for (int c = 0; c < 3; c++) {
         int v = 0; cout << "puzzle[" << r << "][" << c << "] = "; cin >> v; p += to_string(v);
      }
      int inv = 0;
      for (int i = 0; i < 9; i++) for (int j = 0; j < i; j++) if (p[i] != '0' && p[j] > p[i]) inv++;
      if (inv % 2) cout << "\nPuzzle is NOT solvable\n";
      else {
         cout << "\nAlgorithm   Visited   Moves\n---------------------------\n";
         bestFirst("Greedy", p, false);
         bestFirst("A*", p, true);
      }
      cout << "Try again (y/n)? "; yn = 'n'; cin >> yn;
   } while (yn == 'y');
}
