#include <iostream>
#include <queue>
#include <map>
#include <cmath>
using namespace std;

// 用一个九位整数存棋盘
const int END = 135702684;
int mp[4][4];
int ex[9] = {2, 1, 2, 1, 3, 1, 3, 2, 3};
int ey[9] = {2, 1, 3, 2, 3, 3, 1, 1, 2};
int fx[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int kx, ky; // 空格位置

struct node {
    int num, step, cost;
    friend bool operator<(node a, node b) {
        return a.cost > b.cost;
    }
};

void decode(int n) {
    for (int i = 3; i >= 1; i--)
        for (int j = 3; j >= 1; j--) {
            mp[i][j] = n % 10;
            n /= 10;
            if (mp[i][j] == 0) kx = i, ky = j;
        }
}

int encode() {
    int n = 0;
    for (int i = 1; i <= 3; i++)
        for (int j = 1; j <= 3; j++)
            n = n * 10 + mp[i][j];
    return n;
}

int gujia() {
    int s = 0;
    for (int i = 1; i <= 3; i++)
        for (int j = 1; j <= 3; j++)
            if (mp[i][j])
                s += abs(i - ex[mp[i][j]]) + abs(j - ey[mp[i][j]]);
    return s;
}

priority_queue<node> q;
map<int, int> dis;

int main() {
    int st;
    cin >> st;
    decode(st);
    q.push((node){st, 0, gujia()});
    dis[st] = 0;
    while (!q.empty()) {
        node u = q.top();
        q.pop();
        if (u.num == END) {
            cout << u.step << endl;
            return 0;
        }
        if (dis[u.num] < u.step) continue;
        decode(u.num);
        for (int k = 0; k < 4; k++) {
            int xx = kx + fx[k][0], yy = ky + fx[k][1];
            if (xx < 1 || xx > 3 || yy < 1 || yy > 3) continue;
            swap(mp[kx][ky], mp[xx][yy]);
            int v = encode();
            if (!dis.count(v) || dis[v] > u.step + 1) {
                dis[v] = u.step + 1;
                q.push((node){v, u.step + 1, u.step + 1 + gujia()});
            }
            swap(mp[kx][ky], mp[xx][yy]); // 换回来
        }
    }
    return 0;
}
