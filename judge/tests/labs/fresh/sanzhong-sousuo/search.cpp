/*
 * 八数码：宽度优先、全局择优、A* 三种算法比较
 */
#include <iostream>
#include <string>
#include <queue>
#include <unordered_map>
#include <chrono>
#include <cmath>
using namespace std;

const string target = "123804765";

int dist(const string &s) {
    int r = 0;
    for (int i = 0; i < 9; i++) {
        if (s[i] == '0') continue;
        int j = target.find(s[i]);
        r += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    }
    return r;
}

// f = wg*g + wh*h
void run(string name, string s0, int wg, int wh) {
    auto t1 = chrono::steady_clock::now();
    typedef pair<int, string> P;
    priority_queue<P, vector<P>, greater<P> > q;
    unordered_map<string, int> g;
    g[s0] = 0;
    q.push(P(0, s0));
    int cnt = 0;
    while (!q.empty() && q.top().second != target) {
        string s = q.top().second; q.pop();
        cnt++;
        int z = s.find('0'), d = g[s] + 1;
        int to[4] = {z % 3 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1, z - 3, z + 3};
        for (int k : to) {
            if (k < 0 || k > 8) continue;
            string t = s;
            swap(t[z], t[k]);
            if (g.count(t) && (wg == 0 || g[t] <= d)) continue;
            g[t] = d;
            q.push(P(wg * d + (wh ? dist(t) : 0), t));
        }
    }
    cout << "【" << name << "】" << endl;
    if (q.empty()) cout << "  无解" << endl;
    else cout << "  扩展结点数：" << cnt << "\n  解的步数：" << g[target] << endl;
    cout << "  耗时：" << chrono::duration<double, milli>(chrono::steady_clock::now() - t1).count() << " ms" << endl;
}

int main() {
    string s;
    cout << "输入初始棋盘(如283104765):";
    cin >> s;
    run("宽度优先搜索", s, 1, 0);
    run("全局择优搜索", s, 0, 1);
    run("A*算法", s, 1, 1);
    return 0;
}
