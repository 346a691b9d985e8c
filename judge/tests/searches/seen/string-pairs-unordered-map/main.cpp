#include <iostream>
#include <algorithm>
#include <queue>
#include <unordered_map>
using namespace std;
typedef pair<int, string> PIS;

int f(string s)
{
    int res = 0;
    for (int i = 0; i < 9; i ++ )
        if (s[i] != 'x')
        {
            int t = s[i] - '1';
            res += abs(i / 3 - t / 3) + abs(i % 3 - t % 3);
        }
    return res;
}

string astar(string st)
{
    int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
    string ed = "12345678x", op = "urdl";
    unordered_map<string, int> d;
    unordered_map<string, bool> vis;
    unordered_map<string, pair<string, char>> pre;
    priority_queue<PIS, vector<PIS>, greater<PIS>> heap;
    d[st] = 0;
    heap.push({f(st), st});
    while (heap.size())
    {
        string s = heap.top().second;
        heap.pop();
        if (s == ed) break;
        if (vis[s]) continue;
        vis[s] = true;
        int k = s.find('x'), step = d[s];
        string src = s;
        for (int i = 0; i < 4; i ++ )
        {
            int a = k / 3 + dx[i], b = k % 3 + dy[i];
            if (a < 0 || a >= 3 || b < 0 || b >= 3) continue;
            swap(s[k], s[a * 3 + b]);
            if (!d.count(s) || d[s] > step + 1)
            {
                d[s] = step + 1;
                pre[s] = {src, op[i]};
                heap.push({step + 1 + f(s), s});
            }
            swap(s[k], s[a * 3 + b]);  // 恢复现场
        }
    }
    string res;
    while (ed != st) res += pre[ed].second, ed = pre[ed].first;
    reverse(res.begin(), res.end());
    return res;
}

int main()
{
    string st;
    char c;
    for (int i = 0; i < 9; i ++ ) cin >> c, st += c;
    int cnt = 0;
    for (int i = 0; i < 9; i ++ )
        for (int j = i + 1; j < 9; j ++ )
            if (st[i] != 'x' && st[i] > st[j]) cnt ++ ;
    if (cnt & 1) puts("unsolvable");
    else cout << astar(st) << endl;
    return 0;
}
