#include "Board.h"
#include <fstream>
#include <iostream>
#include <map>
#include <unordered_set>
int main() {
    std::string name;
    std::cout << "Name of the puzzle file: ";
    std::cin >> name;
    std::ifstream in(name);
    Board start, goal;
    if (!start.load(in) || !goal.load(in)) { std::cerr << "Could not read " << name << "\n"; return 1; }
    if (start.parity() != goal.parity()) { std::cout << "The goal is unreachable.\n"; return 0; }
    std::multimap<int, std::pair<int, Board>> open{{0, {0, start}}};
    std::unordered_set<long> closed;
    while (true) {
        auto cur = open.begin()->second;
        open.erase(open.begin());
        if (cur.second.key() == goal.key()) {
            std::cout << "d\tclosed\topen\n" << cur.first << '\t' << closed.size() << '\t' << open.size() << '\n';
            break;
        }
        if (!closed.insert(cur.second.key()).second) continue;
        for (const Board& b : cur.second.neighbours())
            open.insert({cur.first + 1 + b.distanceTo(goal), {cur.first + 1, b}});
    }
}
