#include <iostream>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#define x first
#define y second
using namespace std;
typedef pair<int, string> PIS;

int f(const string &s)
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

int astar(string start)
{
    int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
    unordered_map<string, int> dist;
    unordered_set<string> st;
    priority_queue<PIS, vector<PIS>, greater<PIS>> heap;
    dist[start] = 0;
    heap.push({f(start), start});
    while (heap.size())
    {
        string s = heap.top().y;
        heap.pop();
        if (s == "12345678x") return dist[s];
        if (!st.insert(s).y) continue;
        int d = dist[s], k = s.find('x');
        for (int i = 0; i < 4; i ++ )
        {
            int a = k / 3 + dx[i], b = k % 3 + dy[i];
            if (a < 0 || a > 2 || b < 0 || b > 2) continue;
            swap(s[k], s[a * 3 + b]);
            if (!dist.count(s) || dist[s] > d + 1)
            {
                dist[s] = d + 1;
                heap.push({d + 1 + f(s), s});
            }
            swap(s[k], s[a * 3 + b]);  // 恢复现场
        }
    }
    return -1;
}

int main()
{
    string g;
    char c;
    for (int i = 0; i < 9; i ++ ) cin >> c, g += c;
    int cnt = 0;
    for (int i = 0; i < 9; i ++ )
        for (int j = i + 1; j < 9; j ++ )
            if (g[i] != 'x' && g[i] > g[j]) cnt ++ ;
    cout << (cnt % 2 ? -1 : astar(g)) << endl;
    return 0;
}
