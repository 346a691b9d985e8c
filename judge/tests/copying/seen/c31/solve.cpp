#include <queue>
#include <cstdlib>
#include <cstring>
#include <cstdio>
using namespace std;

const int PERMS = 362880;
const int offsets[4][2] = { {-1,0}, {0,-1}, {1,0}, {0,1} };
const int homeRow[9] = {1,0,1,0,2,0,2,1,2};
const int homeCol[9] = {1,0,2,1,2,2,0,0,1};
const int weight[9] = {40320,5040,720,120,24,6,2,1,1};
int shortest[PERMS];

struct Layout {
  int cells[9];
  int gap;
  int walked, left;
  int rank;
  bool operator<(const Layout &rhs) const { return walked+left > rhs.walked+rhs.left; }
};

int solve(Layout first);
int manhattan(int cells[]);
int permRank(int cells[]);

int main() {
  Layout first;
  for (int n=0; n<9; n++) {
    scanf("%1d", &first.cells[n]);
    if (first.cells[n]==0)
      first.gap = n;
  }
  first.walked = 0;
  first.left = manhattan(first.cells);
  first.rank = permRank(first.cells);
  printf("%d\n", solve(first));
  return 0;
}

/* the search itself */
int solve(Layout first) {
  priority_queue<Layout> todo;
  memset(shortest, 0x3f, sizeof(shortest));
  shortest[first.rank] = 0;
  todo.push(first);

  while (!todo.empty()) {
    Layout cur = todo.top(); todo.pop();
    if (cur.walked > shortest[cur.rank])
      continue;
    if (cur.left==0)
      return cur.walked;

    for (int way=0; way<4; way++) {
      int y = cur.gap/3 + offsets[way][0];
      int x = cur.gap%3 + offsets[way][1];
      if (y>=0 && y<3 && x>=0 && x<3) {
        Layout nxt = cur;
        nxt.gap = y*3 + x;
        nxt.cells[cur.gap] = nxt.cells[nxt.gap];
        nxt.cells[nxt.gap] = 0;
        nxt.walked++;
        nxt.rank = permRank(nxt.cells);
        if (nxt.walked < shortest[nxt.rank]) {
          shortest[nxt.rank] = nxt.walked;
          nxt.left = manhattan(nxt.cells);
          todo.push(nxt);
        }
      }
    }
  }
  return -1;
}

/* lower bound on the moves left */
int manhattan(int cells[]) {
  int total = 0;
  for (int n=0; n<9; n++) {
    if (cells[n]==0)
      continue;
    total += abs(n/3-homeRow[cells[n]]) + abs(n%3-homeCol[cells[n]]);
  }
  return total;
}

/* gives every board its own number */
int permRank(int cells[]) {
  int value = 0;
  for (int n=0; n<9; n++) {
    int smaller = 0;
    for (int m=n+1; m<9; m++)
      if (cells[m]<cells[n])
        smaller++;
    value += smaller*weight[n];
  }
  return value;
}
