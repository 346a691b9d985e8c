#include <cstdlib>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

class GemSolver
{
public:
    GemSolver() : goal({1, 3, 5, 7, 0, 2, 6, 8, 4}) {}

    int solve(const vector<int>& start)
    {
        offer(start, 0);
        while (!frontier.empty())
        {
            Item item = frontier.begin()->second;
            frontier.erase(frontier.begin());
            if (item.depth > depths[item.gems]) continue;
            if (item.gems == goal) return item.depth;
            int hole = locate(item.gems, 0);
            for (int other = 8; other >= 0; other--)
            {
                if (between(hole, other) != 1) continue;
                vector<int> next = item.gems;
                next[hole] = next[other];
                next[other] = 0;
                offer(next, item.depth + 1);
            }
        }
        return -1;
    }

private:
    struct Item { vector<int> gems; int depth; };
    vector<int> goal;
    multimap<int, Item> frontier;
    map<vector<int>, int> depths;

    static int between(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }

    static int locate(const vector<int>& gems, int gem)
    {
        int i = 0;
        while (gems[i] != gem) i++;
        return i;
    }

    void offer(const vector<int>& gems, int depth)
    {
        if (depths.count(gems) && depths[gems] <= depth) return;
        depths[gems] = depth;
        int guess = 0;
        for (int gem = 1; gem <= 8; gem++) guess += between(locate(gems, gem), locate(goal, gem));
        // tripling the guess made it a lot faster
        frontier.insert({depth + 3 * guess, Item{gems, depth}});
    }
};

int main()
{
    vector<int> start;
    char digit;
    while (start.size() < 9 && cin >> digit) start.push_back(digit - '0');
    cout << GemSolver().solve(start) << endl;
}
