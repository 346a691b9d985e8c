#include <stdio.h>
#include <stdlib.h>
#include <queue>
#include <map>

// 各宝石的目标行、列（下标0不用）
int hang[9] = {0, 0, 1, 0, 2, 0, 2, 1, 2};
int lie[9]  = {0, 0, 2, 1, 1, 2, 2, 0, 0};

struct ZT {
  int a[3][3], x, y, bu, gu;
  void suan() {
    gu = 0;
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++)
        if (a[i][j] == 0) x = i, y = j;
        else gu += abs(hang[a[i][j]] - i) + abs(lie[a[i][j]] - j);
  }
  int hao() const {
    int h = 0;
    for (int i = 0; i < 9; i++) h = h * 9 + a[i / 3][i % 3];
    return h;
  }
  bool operator<(const ZT &b) const { return bu + gu > b.bu + b.gu; }
};

int main() {
  ZT s;
  FILE *fp = fopen("map.txt", "r");
  if (fp == NULL) { printf("打开map.txt失败\n"); return 1; }
  for (int i = 0; i < 9; i++) fscanf(fp, "%1d", &s.a[i / 3][i % 3]);
  fclose(fp);
  s.bu = 0;
  s.suan();
  std::priority_queue<ZT> dl;
  std::map<int, bool> guo;
  dl.push(s);
  while (!dl.empty()) {
    s = dl.top();
    dl.pop();
    if (s.gu == 0) {
      printf("搜索结点：%d\n所需步数：%d\n", (int)guo.size(), s.bu);
      return 0;
    }
    if (guo[s.hao()]) continue;
    guo[s.hao()] = true;
    for (int u = s.x - 1; u <= s.x + 1; u++)
      for (int v = s.y - 1; v <= s.y + 1; v++) {
        if ((u == s.x) == (v == s.y) || u < 0 || v < 0 || u > 2 || v > 2) continue;
        ZT t = s;
        t.a[s.x][s.y] = s.a[u][v];
        t.a[u][v] = 0;
        t.bu++;
        t.suan();
        dl.push(t);
      }
  }
  printf("无解\n");
  return 0;
}
