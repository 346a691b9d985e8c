#include <iostream>
#include <optional>
#include <queue>
#include <unordered_map>

#include "board.h"

namespace {

struct Candidate {
    Board board;
    int moves;
    int score;
};

struct WorseThan {
    bool operator()(const Candidate& a, const Candidate& b) const {
        if (a.score != b.score) return a.score > b.score;
        return a.moves < b.moves;  // prefer deeper nodes on a tie
    }
};

std::optional<int> shortestPath(const Board& start, const Board& goal) {
    std::priority_queue<Candidate, std::vector<Candidate>, WorseThan> open;
    std::unordered_map<Board, int, BoardHash> best{{start, 0}};
    open.push({start, 0, start.manhattanTo(goal)});

    while (!open.empty()) {
        const Candidate current = open.top();
        open.pop();
        if (current.moves > best.at(current.board)) continue;
        if (current.board == goal) return current.moves;

        const int moves = current.moves + 1;
        for (const Board& next : current.board.successors()) {
            auto [it, inserted] = best.try_emplace(next, moves);
            if (inserted || moves < it->second) {
                it->second = moves;
                open.push({next, moves, moves + next.manhattanTo(goal)});
            }
        }
    }
    return std::nullopt;
}

}  // namespace

int main() {
    std::string line;
    std::cin >> line;
    std::cout << shortestPath(Board(line), Board("135702684")).value_or(-1) << '\n';
}
