// AI Lab - 8 puzzle using A*
#include <bits/stdc++.h>
using namespace std;
#define N 3
typedef vector<vector<int>> vvi;

void printMatrix(vvi &m)
{
    for (auto &r : m)
    {
        for (int x : r)
            cout << x << " ";
        cout << "\n";
    }
    cout << "\n";
}

int heuristic(vvi &a, vvi &goal)
{
    int gx[9], gy[9], ans = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            gx[goal[i][j]] = i, gy[goal[i][j]] = j;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (a[i][j])
                ans += abs(gx[a[i][j]] - i) + abs(gy[a[i][j]] - j);
    return ans;
}

void solve(vvi initial, vvi goal)
{
    set<pair<int, vvi>> open;
    map<vvi, int> g;
    map<vvi, vvi> parent;
    open.insert({heuristic(initial, goal), initial});
    g[initial] = 0;
    int dr[] = {1, 0, -1, 0}, dc[] = {0, -1, 0, 1};
    while (!open.empty())
    {
        vvi cur = open.begin()->second;
        open.erase(open.begin());
        if (cur == goal)
        {
            stack<vvi> st;
            for (; cur != initial; cur = parent[cur])
                st.push(cur);
            cout << "Initial state:\n";
            printMatrix(initial);
            for (int k = 1; !st.empty(); st.pop(), k++)
            {
                cout << "Move " << k << ":\n";
                printMatrix(st.top());
            }
            cout << "Goal reached. Total cost = " << g[goal] << endl;
            return;
        }
        int x = 0, y = 0, ng = g[cur] + 1;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (cur[i][j] == 0)
                    x = i, y = j;
        for (int k = 0; k < 4; k++)
        {
            int nx = x + dr[k], ny = y + dc[k];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N)
                continue;
            vvi child = cur;
            swap(child[x][y], child[nx][ny]);
            int h = heuristic(child, goal);
            auto it = g.find(child);
            if (it != g.end())
            {
                if (it->second <= ng)
                    continue;
                open.erase({it->second + h, child});
            }
            g[child] = ng;
            parent[child] = cur;
            open.insert({ng + h, child});
        }
    }
    cout << "Goal not reachable";
}

int main()
{
    vvi initial = {{1, 2, 3},
                   {5, 6, 0},
                   {7, 8, 4}};
    vvi goal = {{1, 2, 3},
                {4, 5, 6},
                {7, 8, 0}};
    solve(initial, goal);
    return 0;
}
