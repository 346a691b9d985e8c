#include <iostream>
#include <vector>
#include <queue>
#include <set>
#include <cmath>
using namespace std;

vector<int> goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
struct State
{
    vector<int> v;
    int d, fa;
};
vector<State> all;

int P(vector<int> &v) //距离和
{
    int s = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++)
            if (v[i] && v[i] == goal[j]) s += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    return s;
}
int W(vector<int> &v) //不在位的个数
{
    int s = 0;
    for (int i = 0; i < 9; i++)
        if (v[i] && v[i] != goal[i]) s++;
    return s;
}
void show(int k)
{
    if (all[k].fa != -1) show(all[k].fa);
    cout << "-------" << endl;
    for (int i = 0; i < 9; i += 3)
        cout << "|" << all[k].v[i] << " " << all[k].v[i + 1] << " " << all[k].v[i + 2] << "|" << endl;
}
int main()
{
    vector<int> v(9);
    cout << "请按行输入初始八数码：";
    for (auto &x : v) cin >> x;
    priority_queue<pair<int, int>> open;
    set<vector<int>> closed;
    all.push_back({v, 0, -1});
    open.push({0, 0});
    while (!open.empty())
    {
        int k = open.top().second;
        open.pop();
        State s = all[k];
        if (s.v == goal)
        {
            show(k);
            cout << "-------\n找到最优解，总步数：" << s.d << endl;
            return 0;
        }
        if (!closed.insert(s.v).second) continue;
        int z = 0;
        while (s.v[z] != 0) z++;
        int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        for (auto &d : dir)
        {
            int x = z / 3 + d[0], y = z % 3 + d[1];
            if (x < 0 || y < 0 || x > 2 || y > 2) continue;
            v = s.v;
            swap(v[z], v[x * 3 + y]);
            if (closed.count(v)) continue;
            all.push_back({v, s.d + 1, k});
            //两种启发信息结合，搜索更快
            open.push({-(s.d + 1 + P(v) + W(v)), (int)all.size() - 1});
        }
    }
    cout << "无解" << endl;
}
