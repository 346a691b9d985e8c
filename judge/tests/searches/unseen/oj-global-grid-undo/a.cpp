#include <cstdio>
#include <utility>
using std::swap;

const char ed[3][4] = {"123", "804", "765"};
const int mx[4] = {0, 1, -1, 0};
const int my[4] = {1, 0, 0, -1};  // i 和 3-i 互为反方向
char mp[3][3];
int lim;

inline int gujia() {
    int cnt = 0;
    for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j)
            if (mp[i][j] != '0' && mp[i][j] != ed[i][j]) ++cnt;
    return cnt;
}

bool dfs(int dep, int x, int y, int lst) {
    int h = gujia();
    if (dep + h > lim) return false;  // 剪枝
    if (!h) return true;
    for (int i = 0; i < 4; ++i) {
        int nx = x + mx[i], ny = y + my[i];
        if (nx < 0 || nx > 2 || ny < 0 || ny > 2 || i + lst == 3) continue;
        swap(mp[x][y], mp[nx][ny]);
        if (dfs(dep + 1, nx, ny, i)) return true;
        swap(mp[x][y], mp[nx][ny]);
    }
    return false;
}

int main() {
    int sx = 0, sy = 0;
    for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j) {
            scanf(" %c", &mp[i][j]);
            if (mp[i][j] == '0') sx = i, sy = j;
        }
    for (lim = gujia(); lim < 32 && !dfs(0, sx, sy, -1); ++lim);
    printf("%d\n", lim);
    return 0;
}
