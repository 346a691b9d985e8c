#include <bits/stdc++.h>
using namespace std;

const string FINISH = "135702684";
int rowStep[4] = {1, -1, 0, 0}, colStep[4] = {0, 0, 1, -1};

int guess(const string &board);

int main()
{
    string first;
    cin >> first;
    map<string, int> cost;
    priority_queue<tuple<int, int, string>,
                   vector<tuple<int, int, string>>, greater<>> fringe;
    cost[first] = 0;
    fringe.emplace(guess(first), 0, first);

    while (!fringe.empty())
    {
        auto [total, used, now] = fringe.top();
        fringe.pop();
        if (used > cost[now])
            continue;
        if (now == FINISH)
        {
            cout << used << endl;
            break;
        }
        // 四个方向
        int gap = now.find('0');
        for (int way = 0; way < 4; way++)
        {
            int row = gap / 3 + rowStep[way], col = gap % 3 + colStep[way];
            if (row < 0 || row > 2 || col < 0 || col > 2)
                continue;
            string son = now;
            swap(son[gap], son[row * 3 + col]);
            if (!cost.count(son) || used + 1 < cost[son])
            {
                cost[son] = used + 1;
                fringe.emplace(used + 1 + guess(son), used + 1, son);
            }
        }
    }
    return 0;
}

int guess(const string &board)
{
    int sum = 0;
    for (int at = 0; at < 9; at++)
    {
        if (board[at] == '0')
            continue;
        int home = FINISH.find(board[at]);
        sum += abs(at / 3 - home / 3) + abs(at % 3 - home % 3);
    }
    return sum;
}
