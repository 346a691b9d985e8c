#include <bits/stdc++.h>
using namespace std;
typedef pair<int, string> PIS;
string ed = "135702684";
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int f(string s) {
    int res = 0;
    for (int i = 0; i < 9; i++)
        if (s[i] != '0') {
            int t = ed.find(s[i]);
            res += abs(i / 3 - t / 3) + abs(i % 3 - t % 3);
        }
    return res;
}
int main() {
    string s;
    cin >> s;
    unordered_map<string, int> d;
    priority_queue<PIS, vector<PIS>, greater<PIS>> heap;
    d[s] = 0;
    heap.push({f(s), s});
    while (heap.size()) {
        string t = heap.top().second;
        heap.pop();
        if (t == ed) break;
        int k = t.find('0'), step = d[t];
        for (int i = 0; i < 4; i++) {
            int a = k / 3 + dx[i], b = k % 3 + dy[i];
            if (a < 0 || a >= 3 || b < 0 || b >= 3) continue;
            string r = t;
            swap(r[k], r[a * 3 + b]);
            if (!d.count(r) || d[r] > step + 1) {
                d[r] = step + 1;
                heap.push({d[r] + f(r), r});
            }
        }
    }
    cout << d[ed] << '\n';
}
