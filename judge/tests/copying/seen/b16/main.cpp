#include <map>
#include <queue>
#include "Board.h"

// 求解器类
class Solver {
public:
    int solve(const Board& initial) {
        relax(initial, 0);
        while (!m_open.empty()) {
            Entry top = m_open.top();
            m_open.pop();
            if (top.steps != m_best.at(top.board)) continue;
            if (top.board == m_goal) return top.steps;
            for (auto d : {Board::UP, Board::DOWN, Board::LEFT, Board::RIGHT}) {
                if (top.board.canMove(d))
                    relax(top.board.moved(d), top.steps + 1);
            }
        }
        return -1;
    }

private:
    struct Entry {
        Board board;
        int steps;
        int priority;
    };
    struct Later {
        bool operator()(const Entry& a, const Entry& b) const { return a.priority > b.priority; }
    };

    // 松弛操作
    void relax(const Board& b, int steps) {
        auto it = m_best.find(b);
        if (it != m_best.end() && it->second <= steps) return;
        m_best[b] = steps;
        m_open.push(Entry{b, steps, steps + b.distanceTo(m_goal)});
    }

    Board m_goal;
    std::map<Board, int> m_best;
    std::priority_queue<Entry, std::vector<Entry>, Later> m_open;
};

int main() {
    Board board;
    if (!(std::cin >> board)) return 1;
    Solver solver;
    std::cout << solver.solve(board) << std::endl;
    return 0;
}
