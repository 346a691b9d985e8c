#include <iostream>
#include <queue>
#include <unordered_map>
using namespace std;
typedef pair<int, string> PIS;
int px[] = {1, 0, 1, 0, 2, 0, 2, 1, 2}, py[] = {1, 0, 2, 1, 2, 2, 0, 0, 1};
int d[] = {1, -1, 3, -3};

int f(string s)
{
    int res = 0;
    for (int i = 0; i < s.size(); i ++ )
        if (s[i] != '0')
            res += abs(i / 3 - px[s[i] - '0']) + abs(i % 3 - py[s[i] - '0']);
    return res;
}

int main()
{
    string start, end = "135702684";
    cin >> start;
    unordered_map<string, int> dist;
    priority_queue<PIS, vector<PIS>, greater<PIS>> heap;
    heap.push({f(start), start});
    while (heap.size())
    {
        string t = heap.top().second;
        heap.pop();
        int step = dist[t], k = t.find('0');
        if (t == end) break;
        for (int i = 0; i < 4; i ++ )
        {
            int j = k + d[i];
            if (j < 0 || j >= 9) continue;
            swap(t[k], t[j]);
            if (!dist.count(t) || dist[t] > step + 1)
            {
                dist[t] = step + 1;
                heap.push({step + 1 + f(t), t});
            }
            swap(t[k], t[j]);
        }
    }
    cout << dist[end] << endl;
    return 0;
}
