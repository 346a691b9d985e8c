#include <bits/stdc++.h>
using namespace std;

const int W = 3, MIDDLE = 4;
const char HOLE = '0';
const string WANT = "135702684";

struct Item
{
    string cells;
    int used;
    int total;
};

bool operator<(const Item &l, const Item &r)
{
    if (l.total == r.total)
        return r.used > l.used;
    return r.total < l.total;
}

unordered_map<string, int> lowest;
priority_queue<Item> fringe;
long pushes = 0;

void show(const string &cells)
{
    for (int y = 0; y < W; ++y)
        cerr << cells.substr(y * W, W) << "\n";
}

int remaining(const string &cells)
{
    int acc = 0, y = 0;
    while (y < W)
    {
        int x = 0;
        while (x < W)
        {
            char gem = cells[x + W * y];
            int home = WANT.find(gem);
            if (MIDDLE != home)
                acc += abs(x - home % W) + abs(y - home / W);
            ++x;
        }
        ++y;
    }
    return acc;
}

void attempt(int used, int p, int q, string cells)
{
    swap(cells[q], cells[p]);
    auto found = lowest.find(cells);
    if (found == lowest.end() || used < found->second)
    {
        fringe.push({cells, used, remaining(cells) + used});
        lowest[cells] = used;
        ++pushes;
    }
}

int main()
{
    string line;
    cin >> line;
    attempt(0, 0, 0, line);
    while (fringe.size() > 0)
    {
        Item cur = fringe.top();
        fringe.pop();
        if (lowest[cur.cells] >= cur.used)
        {
            if (WANT == cur.cells)
            {
                printf("%d\n", cur.used);
                break;
            }
            int deeper = 1 + cur.used;
            int gap = cur.cells.find(HOLE);
            int x = gap % W;
            if (2 > x) attempt(deeper, gap, gap + 1, cur.cells);
            if (0 < x) attempt(deeper, gap, gap - 1, cur.cells);
            if (2 * W > gap) attempt(deeper, gap, gap + W, cur.cells);
            if (W <= gap) attempt(deeper, gap, gap - W, cur.cells);
        }
    }
    return 0;
}
