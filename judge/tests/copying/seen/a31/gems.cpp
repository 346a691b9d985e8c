/* Forest gems, solved with A* on a decimal encoding of the board */
#include <map>
#include <set>
#include <cstdlib>
#include <cstdio>
using namespace std;

#define LOOP(k, lo, hi) for (int k = (lo); k <= (hi); ++k)
#define PAIR make_pair
#define KEY first
#define VAL second

const int FINISH = 135702684;
const int TEN[9] = {100000000, 10000000, 1000000, 100000,
                    10000, 1000, 100, 10, 1};
set<pair<int, int> > frontier;
map<int, int> steps;
int table[9][9];

inline int gap(int p, int q) {
  return abs(p / 3 - q / 3) + abs(p % 3 - q % 3);
}

inline int digitAt(int code, int place) {
  return code / TEN[place] % 10;
}

int guess(int code);
void prepare();

int main() {
  int begin;
  scanf("%d", &begin);
  prepare();
  steps[begin] = 0;
  frontier.insert(PAIR(guess(begin), begin));

  while (!frontier.empty()) {
    int now = frontier.begin()->VAL;
    frontier.erase(frontier.begin());
    int used = steps[now];
    if (now == FINISH) {
      printf("%d\n", used);
      return 0;
    }

    // locate the hole
    int hole = 0;
    while (digitAt(now, hole))
      ++hole;

    LOOP(k, 0, 8)
      if (gap(k, hole) == 1) {
        int after = now + digitAt(now, k) * (TEN[hole] - TEN[k]), left = guess(after);
        map<int, int>::iterator old = steps.find(after);
        if (old != steps.end()) {
          if (old->VAL <= used + 1)
            continue;
          frontier.erase(PAIR(old->VAL + left, after));
        }
        steps[after] = used + 1;
        frontier.insert(PAIR(used + 1 + left, after));
      }
  }
  puts("-1");
  return 0;
}

// Manhattan distance from the table
int guess(int code) {
  int total = 0;
  LOOP(k, 0, 8)
    total += table[digitAt(code, k)][k];
  return total;
}

void prepare() {
  LOOP(k, 0, 8) {
    int gem = digitAt(FINISH, k);
    if (gem)
      LOOP(m, 0, 8)
        table[gem][m] = gap(k, m);
  }
}
