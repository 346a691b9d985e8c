// 八数码 A* + 康托展开判重
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <queue>
#include <algorithm>
using namespace std;

const int MAXN = 362880 + 5;
const int fac[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
// 数字 i 在目标中的行、列
const int tx[] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
const int ty[] = {1, 0, 2, 1, 2, 2, 0, 0, 1};
const int dir[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
int dis[MAXN];

struct node
{
    int a[9];
    int zero, g, h, id;
    bool operator<(const node &o) const
    {
        if (g + h != o.g + o.h) return g + h > o.g + o.h;
        return g < o.g;
    }
};

int cantor(int *a)
{
    int code = 0;
    for (int i = 0; i < 9; i++)
    {
        int cnt = 0;
        for (int j = i + 1; j < 9; j++)
            if (a[j] < a[i]) cnt++;
        code += cnt * fac[8 - i];
    }
    return code;
}

int geth(int *a)
{
    int sum = 0;
    for (int i = 0; i < 9; i++)
        if (a[i]) sum += abs(i / 3 - tx[a[i]]) + abs(i % 3 - ty[a[i]]);
    return sum;
}

int Astar(node s)
{
    memset(dis, 0x3f, sizeof(dis));
    priority_queue<node> q;
    dis[s.id] = 0;
    q.push(s);
    while (!q.empty())
    {
        node u = q.top();
        q.pop();
        if (u.g > dis[u.id]) continue;
        if (u.h == 0) return u.g; // h为0就是目标
        for (int k = 0; k < 4; k++)
        {
            int x = u.zero / 3 + dir[k][0];
            int y = u.zero % 3 + dir[k][1];
            if (x < 0 || y < 0 || x >= 3 || y >= 3) continue;
            node v = u;
            v.zero = x * 3 + y;
            swap(v.a[u.zero], v.a[v.zero]);
            v.g++;
            v.id = cantor(v.a);
            if (v.g < dis[v.id])
            {
                dis[v.id] = v.g;
                v.h = geth(v.a);
                q.push(v);
            }
        }
    }
    return -1;
}

int main()
{
    // freopen("in.txt", "r", stdin);
    node s;
    for (int i = 0; i < 9; i++)
    {
        scanf("%1d", &s.a[i]);
        if (s.a[i] == 0) s.zero = i;
    }
    s.g = 0;
    s.h = geth(s.a);
    s.id = cantor(s.a);
    printf("%d\n", Astar(s));
    return 0;
}
