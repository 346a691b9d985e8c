#include <queue>
#include <cstring>
#include <iostream>
#include "perm.h"
using namespace std;

struct Item { int total; int code; int gap; int tile[LEN]; };
struct Later { bool operator()(const Item &l, const Item &r) { return r.total < l.total; } };

const int LEFT = 2, RIGHT = 3;
int shift[4] = {-3, 3, -1, 1};
int moves[STATES];

int main()
{
    Item now;
    char text[20];
    now.total = 0;
    cin >> text;
    for (int p = 0; p < LEN; ++p)
    {
        now.tile[p] = text[p] - '0';
        if (!now.tile[p])
            now.gap = p;
    }
    now.code = rankOf(now.tile);

    memset(moves, 0x3f, sizeof moves);
    priority_queue<Item, vector<Item>, Later> fringe;
    fringe.push(now);
    moves[now.code] = 0;
    const int finish = rankOf(solved);
    while (fringe.size())
    {
        now = fringe.top();
        fringe.pop();
        if (finish == now.code)
        {
            cout << moves[finish] << endl;
            break;
        }
        int column = now.gap % 3, deeper = 1 + moves[now.code];
        for (int w = 0; w < 4; ++w)
        {
            if ((2 == column && RIGHT == w) || (0 == column && LEFT == w))
                continue;
            Item son = now;
            son.gap = shift[w] + now.gap;
            if (son.gap >= 0 && son.gap < LEN)
            {
                swap(son.tile[now.gap], son.tile[son.gap]);
                son.code = rankOf(son.tile);
                if (deeper >= moves[son.code])
                    continue;
                son.total = remaining(son.tile) + deeper;
                fringe.push(son);
                moves[son.code] = deeper;
            }
        }
    }
    return 0;
}
