#include <bits/stdc++.h>
using namespace std;
const int MAXDEP = 24;   // 防止死循环
const int tx[9] = {1, 0, 0, 0, 1, 2, 2, 2, 1};
const int ty[9] = {1, 0, 1, 2, 2, 2, 1, 0, 0};
int pw[9];

int digit(int code, int i) { return code / pw[i] % 10; }

int eva(int code) {
    int r = 0;
    for (int i = 0; i < 9; i++) {
        int d = digit(code, i);
        if (d) r += abs(tx[d] - i / 3) + abs(ty[d] - i % 3);
    }
    return r;
}

int main() {
    pw[8] = 1;
    for (int i = 7; i >= 0; i--) pw[i] = pw[i + 1] * 10;
    int code = 0;
    for (int i = 0; i < 9; i++) {
        int v;
        cout << "第" << i / 3 + 1 << "行第" << i % 3 + 1 << "列的数(输完回车): ";
        cin >> v;
        cin.ignore(100, '\n');
        code += v * pw[i];
    }
    clock_t st = clock();
    typedef tuple<int, int, int> T;
    priority_queue<T, vector<T>, greater<T>> pq;
    unordered_set<int> vis;
    pq.emplace(eva(code), 0, code);
    while (!pq.empty()) {
        auto [f, g, u] = pq.top();
        pq.pop();
        if (f == g) {
            cout << "\n访问状态数: " << vis.size() << "\n移动次数: " << g << "\n时间: "
                 << 1.0 * (clock() - st) / CLOCKS_PER_SEC << "s" << endl;
            return 0;
        }
        if (f > MAXDEP || !vis.insert(u).second) continue;
        int z = 0;
        while (digit(u, z)) z++;
        for (int k : {z - 3, z + 3, z % 3 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1}) {
            if (k < 0 || k > 8) continue;
            int v = u + digit(u, k) * (pw[z] - pw[k]);
            pq.emplace(g + 1 + eva(v), g + 1, v);
        }
    }
    cout << "\n此问题无解" << endl;
    return 0;
}
