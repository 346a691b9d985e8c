#include "Solver.h"
#include <map>

std::vector<Board> Solver::solve(const Board& start) {
    struct Info { int g; Board from; };
    std::map<Board, Info> seen;
    std::multimap<int, Board> open;
    seen[start] = Info{0, start};
    open.emplace(0, start);
    while (!open.empty()) {
        Board cur = open.begin()->second;
        open.erase(open.begin());
        int g = seen[cur].g;
        if (cur.manhattan() == 0) {
            std::vector<Board> path(g + 1);
            for (int i = g; i >= 0; --i) { path[i] = cur; cur = seen[cur].from; }
            return path;
        }
        for (const Board& n : cur.neighbours()) {
            auto it = seen.find(n);
            if (it != seen.end() && it->second.g <= g + 1) continue;
            seen[n] = Info{g + 1, cur};
            open.emplace(g + 1 + n.manhattan(), n);
        }
    }
    return {};
}
