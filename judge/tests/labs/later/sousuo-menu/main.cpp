#include <iostream>
#include <string>
#include <queue>
#include <map>
#include <cstdlib>
#include <algorithm>
using namespace std;

class EightNum
{
public:
    string start, goal;
    EightNum() : goal("123804765") {}
    struct Item
    {
        string s;
        int g, f;
        bool operator<(const Item &b) const { return f != b.f ? f > b.f : g < b.g; }
    };
    // type 1:宽度优先 2:不在位 3:距离和
    int H(const string &s, int type)
    {
        int h = 0;
        if (type == 1) return 0;
        for (int i = 0; i < 9; i++)
        {
            if (s[i] == '0') continue;
            int j = goal.find(s[i]);
            h += type == 2 ? i != j : abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
        }
        return h;
    }
    void Search(int type)
    {
        priority_queue<Item> open;
        map<string, int> dep;
        int ex = 0;
        open.push(Item{start, 0, H(start, type)});
        dep[start] = 0;
        while (!open.empty())
        {
            Item n = open.top();
            open.pop();
            if (n.g > dep[n.s]) continue;
            if (n.s == goal)
            {
                cout << "扩展节点数\t生成节点数\t解的深度\n";
                cout << ex << "\t\t" << dep.size() << "\t\t" << n.g << endl;
                return;
            }
            ex++;
            int z = n.s.find('0');
            for (int k = 0; k < 9; k++)
                if (abs(k / 3 - z / 3) + abs(k % 3 - z % 3) == 1)
                {
                    string t = n.s;
                    swap(t[k], t[z]);
                    if (dep.count(t) && dep[t] <= n.g + 1) continue;
                    dep[t] = n.g + 1;
                    open.push(Item{t, n.g + 1, n.g + 1 + H(t, type)});
                }
        }
        cout << "open表为空，问题无解\n";
    }
};

int main()
{
    EightNum e;
    int c;
    while (1)
    {
        cout << "**************************\n";
        cout << "*  1.宽度优先搜索        *\n";
        cout << "*  2.A*算法(不在位数)    *\n";
        cout << "*  3.A*算法(距离和)      *\n";
        cout << "*  4.退出                *\n";
        cout << "**************************\n请输入你的选择:";
        cin >> c;
        if (c == 4) break;
        if (c < 1 || c > 4) { cout << "输入错误!\n"; continue; }
        cout << "请输入初始状态(例如283104765):";
        cin >> e.start;
        string t = e.start;
        sort(t.begin(), t.end());
        if (t != "012345678") { cout << "状态不合法!\n"; continue; }
        e.Search(c);
    }
    return 0;
}
