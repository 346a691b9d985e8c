#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;

typedef vector<vector<int>> Mat;
const int mb[3][3] = {{1,3,5},{7,0,2},{6,8,4}};  // 目标

struct Jd {  // 结点
    Mat m;
    int zx, zy, g, h;
};
struct Cmp {
    bool operator()(const Jd &u, const Jd &v) { return u.g + u.h > v.g + v.h; }
};

set<Mat> vis;
priority_queue<Jd, vector<Jd>, Cmp> que;

void show(const Mat &m) {
    for (int i = 0; i < 3; i++) { cout << m[i][0] << " " << m[i][1] << " " << m[i][2] << endl; }
    cout << "=====" << endl;
}

// 估价函数
int gj(const Mat &m) {
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            for (int x = 0; x < 3; x++) {
                for (int y = 0; y < 3; y++) {
                    if (m[i][j] != 0 && m[i][j] == mb[x][y]) sum += abs(i-x) + abs(j-y);
                }
            }
        }
    }
    return sum;
}

// 走一步并入队
void walk(Jd t, int dx, int dy) {
    int tx = t.zx + dx;
    int ty = t.zy + dy;
    if (tx < 0 || tx >= 3 || ty < 0 || ty >= 3) return;
    t.m[t.zx][t.zy] = t.m[tx][ty];
    t.m[tx][ty] = 0;
    if (vis.find(t.m) != vis.end()) return;
    t.zx = tx; t.zy = ty;
    t.g++;
    t.h = gj(t.m);
    vis.insert(t.m);
    que.push(t);
}

int main() {
    Jd s;
    s.m = Mat(3, vector<int>(3));
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            char ch;
            cin >> ch;
            s.m[i][j] = ch - '0';
            if (ch == '0') { s.zx = i; s.zy = j; }
        }
    }
    s.g = 0; s.h = gj(s.m);
    que.push(s);
    vis.insert(s.m);
    bool ok = false;
    while (!ok && !que.empty()) {
        Jd now = que.top(); que.pop();
        if (now.h == 0) {
            cout << now.g << endl;
            ok = true;
        } else {
            walk(now, -1, 0); walk(now, 1, 0);
            walk(now, 0, -1); walk(now, 0, 1);
        }
    }
    return 0;
}
