#include <bits/stdc++.h>
using namespace std;

#define W 3
#define CELLS 9
const char HOLE = '0';
using Rec = pair<int, string>;

unordered_map<string, int> cost;
priority_queue<Rec, vector<Rec>, greater<Rec>> fringe;
int offC[4] = {0, 1, 0, -1};
int offR[4] = {-1, 0, 1, 0};
string finish = "135702684";
long long popped = 0;

int remain(string grid);

// 求逆序对
int inversions(const string &grid)
{
    int total = 0;
    for (int p = 0; p < CELLS; p++)
        for (int q = 0; q < p; q++)
            total += grid[p] != HOLE && grid[q] > grid[p];
    return total;
}

bool inside(int r, int c)
{
    return c >= 0 && W > c && r >= 0 && W > r;
}

// 处理一个局面的四个方向
void spread(string grid)
{
    int hole = grid.find(HOLE);
    int later = 1 + cost[grid];
    int way = 0;
    while (way < 4)
    {
        int c = offC[way] + hole % W;
        int r = offR[way] + hole / W;
        if (inside(r, c))
        {
            int other = c + W * r;
            swap(grid[other], grid[hole]);
            bool unseen = cost.count(grid) == 0;
            if (unseen || later < cost[grid])
            {
                fringe.push({remain(grid) + later, grid});
                cost[grid] = later;
            }
            swap(grid[other], grid[hole]);
        }
        ++way;
    }
}

int main()
{
    string origin;
    cin >> origin;
    cost[origin] = 0;
    int first = remain(origin);
    fringe.push({first, origin});
    while (!fringe.empty())
    {
        Rec head = fringe.top();
        fringe.pop();
        popped++;
        if (finish != head.second)
            spread(head.second);
        else
            break;
    }
    int answer = cost[finish];
    cout << answer << endl;
    return 0;
}

int remain(string grid)
{
    int p = 0, total = 0;
    while (p < CELLS)
    {
        if (HOLE == grid[p])
        {
            ++p;
            continue;
        }
        int q = finish.find(grid[p]);
        int horizontal = abs(q % W - p % W);
        int vertical = abs(q / W - p / W);
        total = total + horizontal + vertical;
        ++p;
    }
    return total;
}
