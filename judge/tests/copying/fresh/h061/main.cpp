#include <iostream>
#include <map>
#include <sstream>
#include "Board.h"

int main()
{
    Board start, goal;
    std::istringstream text("135702684");
    text >> goal;
    std::cin >> start;

    typedef std::map<Board, int> Table;
    Table steps;
    std::multimap<int, Table::iterator> agenda;
    agenda.insert({start - goal, steps.insert({start, 0}).first});

    while (!agenda.empty())
    {
        Table::iterator cur = agenda.begin()->second;
        agenda.erase(agenda.begin());
        if (cur->first == goal)
        {
            std::cout << cur->second << std::endl;
            return EXIT_SUCCESS;
        }
        for (Board::Direction d : {Board::UP, Board::DOWN, Board::LEFT, Board::RIGHT})
        {
            Board b(cur->first);
            if (!b.move(d))
                continue;
            Table::iterator it = steps.insert({b, 1000}).first;
            if (cur->second + 1 < it->second)
            {
                it->second = cur->second + 1;
                agenda.insert({it->second + (b - goal), it});
            }
        }
    }
    return EXIT_FAILURE;
}
