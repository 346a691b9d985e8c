// Forest gems, A* search
#include <bits/stdc++.h>
using namespace std;

using Item = pair<int, string>;

const int WIDTH = 3;
const int CELLS = 9;
const char EMPTY = '0';
const string ANSWER = "135702684";

unordered_map<string, int> moveCount;
int colStep[4] = {0, 1, 0, -1};
int rowStep[4] = {-1, 0, 1, 0};
long long popped = 0;

int lowerBound(string layout);
int findRoute(string origin);

bool inside(int row, int col)
{
    return col >= 0 && row >= 0 && WIDTH > col && WIDTH > row;
}

bool looksValid(string layout)
{
    sort(layout.begin(), layout.end());
    return layout == "012345678";
}

int main()
{
    string origin;
    cin >> origin;
    int total = findRoute(origin);
    cout << total << endl;
    return 0;
}

int findRoute(string origin)
{
    moveCount[origin] = 0;
    priority_queue<Item, vector<Item>, greater<Item>> waiting;
    waiting.push(make_pair(lowerBound(origin), origin));

    while (!waiting.empty())
    {
        Item head = waiting.top();
        waiting.pop();
        popped++;
        string layout = head.second;
        if (ANSWER == layout)
        {
            return moveCount[layout];
        }
        int hole = layout.find(EMPTY);
        int after = 1 + moveCount[layout];

        // try the four sides
        int side = 0;
        while (side < 4)
        {
            int col = colStep[side] + hole % WIDTH;
            int row = rowStep[side] + hole / WIDTH;
            if (inside(row, col))
            {
                int other = col + WIDTH * row;
                swap(layout[other], layout[hole]);
                if (moveCount.count(layout) == 0 || after < moveCount[layout])
                {
                    waiting.push(make_pair(lowerBound(layout) + after, layout));
                    moveCount[layout] = after;
                }
                swap(layout[other], layout[hole]);
            }
            side++;
        }
    }
    return -1;
}

int lowerBound(string layout)
{
    int cell = -1, acc = 0;
    while (++cell < CELLS)
    {
        if (EMPTY == layout[cell])
        {
            continue;
        }
        int home = ANSWER.find(layout[cell]);
        int across = abs(home % WIDTH - cell % WIDTH);
        int down = abs(home / WIDTH - cell / WIDTH);
        acc = acc + across + down;
    }
    return acc;
}
