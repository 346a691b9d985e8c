/* 康托展开判重 + A*  */
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <set>
#include <vector>
using namespace std;
struct ZT { int a[9], g, fa; };
vector<ZT> pool; bool closed_[362880]; int T[9], mode;
int kangtuo(int *a) { int r = 0; for (int i = 0; i < 9; i++) { int c = 0; for (int j = i + 1; j < 9; j++) c += a[j] < a[i]; r = r * (9 - i) + c; } return r; }
int hx(int *a) {
    int r = 0;
    for (int i = 0; i < 9; i++) for (int j = 0; j < 9; j++)
        if (a[i] && a[i] == T[j]) r += mode == 1 ? i != j : abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    return r;
}
int main() {
    ZT s; s.g = 0; s.fa = -1;
    printf("请选择估价函数(1:错位数 2:距离和):"); scanf("%d", &mode);
    printf("请输入目标状态:\n"); for (int i = 0; i < 9; i++) scanf("%d", T + i);
    printf("请输入初始状态:\n"); for (int i = 0; i < 9; i++) scanf("%d", s.a + i);
    pool.push_back(s);
    set<pair<int, int> > op; op.insert(make_pair(0, 0));
    while (!op.empty()) {
        int id = op.begin()->second; op.erase(op.begin());
        ZT u = pool[id];
        int k = kangtuo(u.a); if (closed_[k]) continue; closed_[k] = 1;
        if (!memcmp(u.a, T, sizeof T)) {
            printf("找到最优解,深度%d\n是否显示过程?(Y/N)", u.g);
            char c = 'N'; scanf(" %c", &c);
            if (c == 'Y' || c == 'y') for (; id >= 0; id = pool[id].fa) {
                for (int i = 0; i < 9; i++) printf("%2d%s", pool[id].a[i], i % 3 == 2 ? "\n" : "");
                puts("  ↑");
            }
            return 0;
        }
        int z = 0; while (u.a[z]) z++;
        for (int p = z - 3; p <= z + 3; p += 2) {
            if (p < 0 || p > 8 || (p / 3 != z / 3 && p % 3 != z % 3)) continue;
            ZT v = u; v.a[z] = v.a[p]; v.a[p] = 0; v.g++; v.fa = id;
            if (closed_[kangtuo(v.a)]) continue;
            pool.push_back(v); op.insert(make_pair(v.g + hx(v.a), (int)pool.size() - 1));
        }
    }
    puts("无解");
}
