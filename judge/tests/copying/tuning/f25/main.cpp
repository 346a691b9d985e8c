#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

using Pending = pair<int, string>;

const int SIDE = 3;
const int CELLS = 9;
const char HOLE = '0';
const string WANTED = "135702684";
const int COL_SHIFT[4] = {0, 1, 0, -1};
const int ROW_SHIFT[4] = {-1, 0, 1, 0};

priority_queue<Pending, vector<Pending>, greater<Pending>> agenda;
unordered_map<string, int> travelled;

int lowerBound(string layout);
void relaxAround(const string &layout);

bool looksValid(const string &layout)
{
    return layout.size() == CELLS && layout.find(HOLE) != string::npos;
}

int main()
{
    string initial;
    cin >> initial;

    agenda.push(make_pair(lowerBound(initial), initial));
    travelled[initial] = 0;
    long popped = 0;

    while (!agenda.empty())
    {
        Pending front = agenda.top();
        agenda.pop();
        popped++;
        if (WANTED != front.second)
            relaxAround(front.second);
        else
            break;
    }

    int answer = travelled[WANTED];
    cout << answer << '\n';
    return 0;
}

/* tries the four slides */
void relaxAround(const string &layout)
{
    int longer = 1 + travelled[layout];
    int hole = layout.find(HOLE);
    int way = 0;
    while (way < 4)
    {
        int col = COL_SHIFT[way] + hole % SIDE;
        int row = ROW_SHIFT[way] + hole / SIDE;
        way++;
        if (col >= 0 && row >= 0 && SIDE > col && SIDE > row)
        {
            int cell = col + SIDE * row;
            string moved = layout;
            swap(moved[cell], moved[hole]);
            if (travelled.count(moved) != 0 && longer >= travelled[moved])
                continue;
            agenda.push(make_pair(lowerBound(moved) + longer, moved));
            travelled[moved] = longer;
        }
    }
}

/* city block distance */
int lowerBound(string layout)
{
    int cell = -1, bound = 0;
    while (++cell < CELLS)
    {
        if (HOLE == layout[cell])
            continue;
        int place = WANTED.find(layout[cell]);
        int sideways = abs(place % SIDE - cell % SIDE);
        int upright = abs(place / SIDE - cell / SIDE);
        bound = bound + sideways + upright;
    }
    return bound;
}
