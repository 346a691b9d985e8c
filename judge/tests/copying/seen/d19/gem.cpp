#include <cstdio>
#include <cstdlib>
#include <map>
#include <queue>
using namespace std;

const int END = 135702684;
int pw[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
int home[9] = {4, 0, 5, 1, 8, 2, 6, 3, 7}; // 每个数字在目标里的下标
int go[9][4] = {
    {-1, 3, -1, 1}, {-1, 4, 0, 2}, {-1, 5, 1, -1},
    {0, 6, -1, 4},  {1, 7, 3, 5},  {2, 8, 4, -1},
    {3, -1, -1, 7}, {4, -1, 6, 8}, {5, -1, 7, -1}};

struct Rec {
    int num, step, cost;
    Rec(int n, int s, int c) : num(n), step(s), cost(c) {}
    friend bool operator<(Rec a, Rec b) {
        if (a.cost == b.cost) return a.step < b.step;
        return a.cost > b.cost;
    }
};

map<int, bool> vis;
priority_queue<Rec> Q;

int digit(int n, int i) { return n / pw[i] % 10; }

int evaluate(int n) {
    int ret = 0;
    for (int i = 8; i >= 0; --i) {
        int t = home[n % 10];
        ret += abs(t / 3 - i / 3) + abs(t % 3 - i % 3);
        n /= 10;
    }
    return ret;
}

int bfs(int n) {
    Q.push(Rec(n, 0, evaluate(n)));
    vis[n] = true;
    while (!Q.empty()) {
        Rec now = Q.top();
        Q.pop();
        if (now.num == END) return now.step;
        int z = 0;
        while (digit(now.num, z)) ++z;
        for (int k = 0; k < 4; ++k) {
            int p = go[z][k];
            if (p == -1) continue;
            int d = digit(now.num, p);
            int m = now.num - d * pw[p] + d * pw[z]; // 直接在整数上交换
            if (!vis[m]) {
                vis[m] = true;
                Q.push(Rec(m, now.step + 1, now.step + 1 + evaluate(m)));
            }
        }
    }
    return -1;
}

int main() {
    int n;
    scanf("%d", &n);
    printf("%d\n", bfs(n));
    return 0;
}
