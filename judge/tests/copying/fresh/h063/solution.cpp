// the starter, in C++
#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

const std::string GOAL = "135702684";

std::vector<std::string> neighbours(const std::string& board) {
    std::vector<std::string> out;
    const int blank = board.find('0');
    for (int step : {-3, -1, 1, 3}) {
        const int other = blank + step;
        if (other < 0 or other >= 9) continue;
        if (step * step == 1 and other / 3 != blank / 3) continue;
        out.push_back(board);
        std::swap(out.back()[blank], out.back()[other]);
    }
    return out;
}

int estimate(const std::string& board) {
    int h = 0, cell = 0;
    for (char tile : board) {
        const int home = GOAL.find(tile);
        if (tile != '0') h += std::abs(home % 3 - cell % 3) + std::abs(home / 3 - cell / 3);
        ++cell;
    }
    return h;
}

struct Entry {
    int g, h;
    std::string board;
};

bool later(const Entry& a, const Entry& b) {
    return std::make_pair(a.g + a.h, a.h) > std::make_pair(b.g + b.h, b.h);
}

int fewest_moves(const std::string& start) {
    std::unordered_map<std::string, int> best = {{start, 0}};
    std::vector<Entry> heap = {{0, estimate(start), start}};
    while (not heap.empty()) {
        std::pop_heap(heap.begin(), heap.end(), later);
        Entry e = std::move(heap.back());
        heap.pop_back();
        if (e.g > best[e.board]) continue;
        if (e.board == GOAL) return e.g;
        for (const auto& next : neighbours(e.board)) {
            if (best.find(next) == best.end() or e.g + 1 < best[next]) {
                best[next] = e.g + 1;
                heap.push_back({e.g + 1, estimate(next), next});
                std::push_heap(heap.begin(), heap.end(), later);
            }
        }
    }
    return -1;
}

int main() {
    std::string start;
    std::getline(std::cin, start);
    std::cout << fewest_moves(start.substr(0, 9)) << std::endl;
}
