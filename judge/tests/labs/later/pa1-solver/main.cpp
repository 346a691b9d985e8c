// Programming Assignment 1
#include <fstream>
#include <memory>
#include <queue>
#include <set>
#include "Board.h"

struct SearchNode {
    Board board;
    int moves;
    int priority;
    std::shared_ptr<SearchNode> prev;
};
using Ptr = std::shared_ptr<SearchNode>;

static Ptr solve(const Board& start) {
    auto worse = [](const Ptr& a, const Ptr& b) { return a->priority > b->priority; };
    std::priority_queue<Ptr, std::vector<Ptr>, decltype(worse)> pq(worse);
    std::set<Board> explored;
    pq.push(Ptr(new SearchNode{start, 0, start.manhattan(), nullptr}));
    while (true) {
        Ptr cur = pq.top();
        pq.pop();
        if (cur->board.manhattan() == 0) return cur;
        if (!explored.insert(cur->board).second) continue;
        for (const Board& n : cur->board.neighbors())
            if (!explored.count(n))
                pq.push(Ptr(new SearchNode{n, cur->moves + 1, cur->moves + 1 + n.manhattan(), cur}));
    }
}

static void printSolution(const Ptr& n) {
    if (n->prev) printSolution(n->prev);
    std::cout << n->board << '\n';
}

int main(int argc, char* argv[]) {
    if (argc != 2) {
        std::cerr << "Usage: " << argv[0] << " <puzzle file>\n";
        return 1;
    }
    std::ifstream in(argv[1]);
    std::array<int, 9> tiles;
    for (int& t : tiles) {
        if (!(in >> t)) {
            std::cerr << "Could not read " << argv[1] << '\n';
            return 1;
        }
    }
    Board start(tiles);
    if (!start.isSolvable()) {
        std::cout << "No solution possible\n";
        return 0;
    }
    Ptr goal = solve(start);
    std::cout << "Minimum number of moves = " << goal->moves << "\n\n";
    printSolution(goal);
}
