/* Programming II, exercise 7
   Uses std::list for the open and closed lists. */
#include <algorithm>
#include <iostream>
#include <list>
#include <string>
using std::cin;
using std::cout;
using std::list;
using std::string;

struct Point
{
    short across, down;
    bool operator==(Point p) const { return across == p.across && down == p.down; }
    int operator-(Point p) const { return std::abs(across - p.across) + std::abs(down - p.down); }
};

class Arrangement
{
    Point gem[9];   // gem[0] is the gap

public:
    int taken, outlook;

    Arrangement(string code) : taken(0), outlook(0)
    {
        string::iterator ch = code.begin();
        for (short d = 0; d != 3; d++)
            for (short a = 0; a != 3; a++)
                gem[*ch++ - '0'] = Point{a, d};
    }

    bool operator==(const Arrangement &x) const { return std::equal(gem, gem + 9, x.gem); }

    bool loose(int n) const { return gem[n] - gem[0] == 1; }

    void shove(int n, const Arrangement &aim)
    {
        std::swap(gem[0], gem[n]);
        outlook = ++taken;
        for (n = 0; n != 9; n++)
            outlook += gem[n] - aim.gem[n];
    }
};

bool promising(const Arrangement &x, const Arrangement &y)
{
    return x.outlook < y.outlook;
}

int main()
{
    const Arrangement aim("135702684");
    string code;
    cin >> code;

    list<Arrangement> unseen(1, Arrangement(code)), seen;

    while (!unseen.empty() && !(unseen.front() == aim))
    {
        seen.splice(seen.begin(), unseen, unseen.begin());

        list<Arrangement> batch;
        for (int n = 1; n != 9; n++)
        {
            if (seen.front().loose(n))
            {
                batch.push_back(seen.front());
                batch.back().shove(n, aim);
                if (std::count(seen.begin(), seen.end(), batch.back()) > 0)
                    batch.pop_back();
            }
        }
        batch.sort(promising);
        unseen.merge(batch, promising);
    }

    if (unseen.empty())
        cout << "impossible\n";
    else
        cout << unseen.front().taken << "\n";
}
