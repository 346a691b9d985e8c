// 八数码问题
#include <bits/stdc++.h>
using namespace std;

const int SIDE = 3;
const int CELLS = 9;
const int WAYS = 4;
const char HOLE = '0';
typedef pair<int, string> Item;

unordered_map<string, int> walked;
priority_queue<Item, vector<Item>, greater<Item>> pending;
int colMove[WAYS] = {0, 1, 0, -1};
int rowMove[WAYS] = {-1, 0, 1, 0};
string finalBoard = "135702684";
long long popped = 0;

int remainCost(string grid);

bool inside(int r, int c)
{
    return 0 <= c && SIDE > c && 0 <= r && SIDE > r;
}

void dump(const string &grid)
{
    for (int r = 0; r < SIDE; r++)
        cerr << grid.substr(r * SIDE, SIDE) << '\n';
}

// 扩展一个状态
void spread(string grid)
{
    int hole = grid.find(HOLE);
    int later = 1 + walked[grid];
    int way = 0;
    while (way < WAYS)
    {
        int c = colMove[way] + hole % SIDE;
        int r = rowMove[way] + hole / SIDE;
        if (inside(r, c))
        {
            int other = c + SIDE * r;
            swap(grid[other], grid[hole]);
            if (walked.count(grid) == 0 || later < walked[grid])
            {
                int score = remainCost(grid) + later;
                pending.push({score, grid});
                walked[grid] = later;
            }
            swap(grid[other], grid[hole]);
        }
        ++way;
    }
}

int main()
{
    string input;
    cin >> input;
    pending.push({remainCost(input), input});
    walked[input] = 0;
    while (!pending.empty())
    {
        Item head = pending.top();
        pending.pop();
        popped++;
        if (finalBoard != head.second)
            spread(head.second);
        else
            break;
    }
    int answer = walked[finalBoard];
    cout << answer << endl;
    return 0;
}

// 估价
int remainCost(string grid)
{
    int n = 0, total = 0;
    while (n < CELLS)
    {
        char gem = grid[n];
        if (HOLE == gem)
        {
            n++;
            continue;
        }
        int want = finalBoard.find(gem);
        int across = abs(want % SIDE - n % SIDE);
        int down = abs(want / SIDE - n / SIDE);
        total = total + across + down;
        n++;
    }
    return total;
}
