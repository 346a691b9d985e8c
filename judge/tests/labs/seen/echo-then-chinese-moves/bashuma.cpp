#include <cstdio>
#include <cstdlib>
#include <vector>
#include <queue>
#include <map>
using namespace std;
typedef vector<int> Pan;

const char *NAME[] = {"上", "右", "下", "左"};
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
Pan S(9), T(9);

int readPan(Pan &p) // 顺便返回逆序数
{
  int inv = 0;
  for (int i = 0; i < 9; ++i) {
    char ch = 'x';
    scanf(" %c", &ch);
    p[i] = ch == 'x' ? 0 : ch - '0';
    for (int j = 0; j < i; ++j) if (p[i] && p[j] > p[i]) ++inv;
  }
  return inv;
}

void echo(const char *title, const Pan &p)
{
  printf("%s\n", title);
  for (int i = 0; i < 9; ++i) printf("[%c]%s", p[i] ? p[i] + '0' : 'x', i % 3 == 2 ? "\n" : "");
}

int where(const Pan &p, int v) { int i = 0; while (p[i] != v) ++i; return i; }

int H(const Pan &p)
{
  int h = 0;
  for (int v = 1; v < 9; ++v) h += abs(where(p, v) / 3 - where(T, v) / 3) + abs(where(p, v) % 3 - where(T, v) % 3);
  return h;
}

int main()
{
  printf("初始棋盘(空格写x)> ");
  int a = readPan(S);
  printf("目标棋盘(空格写x)> ");
  int b = readPan(T);
  echo("\n你输入的初始棋盘:", S);
  echo("你输入的目标棋盘:", T);
  if ((a + b) & 1) { puts("逆序数奇偶性不同，问题无解"); return 1; }

  map<Pan, vector<char> > ops;
  priority_queue<pair<int, Pan> > Q;
  ops[S];
  Q.push(make_pair(-H(S), S));
  while (Q.top().second != T) {
    Pan u = Q.top().second; Q.pop();
    int z = where(u, 0);
    for (int d = 0; d < 4; ++d) {
      unsigned r = z / 3 + DR[d], c = z % 3 + DC[d];
      if (r > 2 || c > 2) continue;
      Pan v = u;
      swap(v[z], v[r * 3 + c]);
      vector<char> o = ops[u];
      o.push_back(d);
      if (!ops.count(v) || ops[v].size() > o.size()) {
        ops[v] = o;
        Q.push(make_pair(-(int)o.size() - H(v), v));
      }
    }
  }
  printf("空格的移动顺序: ");
  for (size_t i = 0; i < ops[T].size(); ++i) printf("%s ", NAME[(int)ops[T][i]]);
  printf("\n共 %d 步\n", (int)ops[T].size());
  return 1;
}
