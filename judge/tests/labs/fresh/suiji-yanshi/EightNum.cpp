//随机生成一个八数码并用A*自动还原
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <map>
#include <set>
#include <vector>
#include <algorithm>
using namespace std;

class EightNum
{
public:
    vector<int> m_now, m_aim;
    EightNum()
    {
        int aim[9] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
        m_aim.assign(aim, aim + 9);
        m_now = m_aim;
    }
    int Find(const vector<int> &v, int n) { return find(v.begin(), v.end(), n) - v.begin(); }
    bool Move(vector<int> &v, int dir)
    {
        int p = Find(v, 0), q;
        if (dir == 0 && p > 2) q = p - 3;
        else if (dir == 1 && p < 6) q = p + 3;
        else if (dir == 2 && p % 3 != 0) q = p - 1;
        else if (dir == 3 && p % 3 != 2) q = p + 1;
        else return false;
        swap(v[p], v[q]);
        return true;
    }
    void Shuffle() { for (int i = 0; i < 300; i++) Move(m_now, rand() % 4); }
    int Value(const vector<int> &v)
    {
        int s = 0;
        for (int n = 1; n <= 8; n++)
        {
            int a = Find(v, n), b = Find(m_aim, n);
            s += abs(a / 3 - b / 3) + abs(a % 3 - b % 3);
        }
        return s;
    }
    vector<int> AStar()
    {
        map<vector<int>, vector<int> > way;
        set<pair<int, vector<int> > > open;
        way[m_now];
        open.insert(make_pair(0, m_now));
        while (open.begin()->second != m_aim)
        {
            vector<int> u = open.begin()->second;
            open.erase(open.begin());
            for (int d = 0; d < 4; d++)
            {
                vector<int> v = u;
                if (!Move(v, d)) continue;
                vector<int> w = way[u];
                w.push_back(d);
                if (way.count(v) && way[v].size() <= w.size()) continue;
                way[v] = w;
                open.insert(make_pair((int)w.size() + Value(v), v));
            }
        }
        return way[m_aim];
    }
    void Show() { for (int i = 0; i < 9; i++) printf(i % 3 == 2 ? "%2d\n" : "%2d", m_now[i]); }
};

int main()
{
    const char *name[] = {"上移", "下移", "左移", "右移"};
    srand(time(NULL));
    EightNum e;
    e.Shuffle();
    printf("随机初始状态:\n");
    e.Show();
    vector<int> w = e.AStar();
    for (size_t i = 0; i < w.size(); i++)
    {
        e.Move(e.m_now, w[i]);
        printf("第%d步 %s\n", (int)i + 1, name[w[i]]);
        e.Show();
    }
    printf("还原完成,按回车退出");
    getchar();
}
