#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <set>
using namespace std;

const int gx[9] = {1, 0, 1, 0, 2, 0, 2, 1, 2};
const int gy[9] = {1, 0, 2, 1, 2, 2, 0, 0, 1};
const int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

struct matrix
{
    int a[3][3];
    bool operator<(const matrix &o) const
    {
        return memcmp(a, o.a, sizeof a) < 0;
    }
};

struct node
{
    matrix m;
    int x, y; // 空格位置
    int g, h;
    void calc()
    {
        h = 0;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                if (m.a[i][j])
                    h += abs(i - gx[m.a[i][j]]) + abs(j - gy[m.a[i][j]]);
    }
    friend bool operator<(const node &p, const node &q)
    {
        return p.g + p.h > q.g + q.h;
    }
} st;

priority_queue<node> Q;
set<matrix> S;

int main()
{
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
        {
            scanf("%1d", &st.m.a[i][j]);
            if (!st.m.a[i][j])
                st.x = i, st.y = j;
        }
    st.calc();
    Q.push(st);
    S.insert(st.m);
    while (Q.size())
    {
        node u = Q.top();
        Q.pop();
        if (u.h == 0)
        {
            printf("%d\n", u.g);
            return 0;
        }
        for (int d = 0; d < 4; d++)
        {
            node v = u;
            v.x += dir[d][0];
            v.y += dir[d][1];
            if (v.x >= 0 && v.x < 3 && v.y >= 0 && v.y < 3)
            {
                swap(v.m.a[u.x][u.y], v.m.a[v.x][v.y]);
                if (S.insert(v.m).second)
                {
                    v.g++;
                    v.calc();
                    Q.push(v);
                }
            }
        }
    }
}
