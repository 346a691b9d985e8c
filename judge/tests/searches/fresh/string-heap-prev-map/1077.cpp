#include <iostream>
#include <algorithm>
#include <queue>
#include <unordered_map>
using namespace std;

typedef pair<int, string> PIS;
unordered_map<string, int> dist;
unordered_map<string, bool> st;
unordered_map<string, pair<char, string>> pre;

int f(string &s)
{
    int res = 0;
    for (int i = 0; i < 9; i ++ )
        if (s[i] != 'x')
            res += abs(i / 3 - (s[i] - '1') / 3) + abs(i % 3 - (s[i] - '1') % 3);
    return res;
}

int main()
{
    string start, ed = "12345678x", c;
    for (int i = 0; i < 9; i ++ ) cin >> c, start += c;
    int cnt = 0;  // 逆序对
    for (int i = 0; i < 9; i ++ )
        for (int j = i + 1; j < 9; j ++ )
            if (start[i] != 'x' && start[i] > start[j]) cnt ++ ;
    if (cnt % 2) { puts("unsolvable"); return 0; }

    priority_queue<PIS> heap;  // 存负数当小根堆用
    heap.push({-f(start), start});
    dist[start] = 0;
    int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
    while (heap.size())
    {
        string t = heap.top().second;
        heap.pop();
        if (t == ed) break;
        if (st[t]) continue;
        st[t] = true;
        int k = t.find('x'), step = dist[t];
        string old = t;
        for (int i = 0; i < 4; i ++ )
        {
            int a = k / 3 + dx[i], b = k % 3 + dy[i];
            if (a < 0 || a > 2 || b < 0 || b > 2) continue;
            swap(t[k], t[a * 3 + b]);
            if (!dist.count(t) || dist[t] > step + 1)
            {
                dist[t] = step + 1;
                pre[t] = {"urdl"[i], old};
                heap.push({-(step + 1 + f(t)), t});
            }
            swap(t[k], t[a * 3 + b]);
        }
    }
    string res;
    while (ed != start) res += pre[ed].first, ed = pre[ed].second;
    reverse(res.begin(), res.end());
    cout << res << endl;
    return 0;
}
