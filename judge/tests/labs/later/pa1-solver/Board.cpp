#include "Board.h"
#include <algorithm>
#include <cstdlib>

int Board::manhattan() const {
    int sum = 0;
    for (int i = 0; i < 9; ++i) {
        if (tiles[i] == 0) continue;
        sum += std::abs(i / 3 - (tiles[i] - 1) / 3) + std::abs(i % 3 - (tiles[i] - 1) % 3);
    }
    return sum;
}

bool Board::isSolvable() const {
    int inversions = 0;
    for (int i = 0; i < 9; ++i)
        for (int j = i + 1; j < 9; ++j)
            if (tiles[j] != 0 && tiles[i] > tiles[j]) ++inversions;
    return inversions % 2 == 0;
}

std::vector<Board> Board::neighbors() const {
    std::vector<Board> result;
    int blank = std::find(tiles.begin(), tiles.end(), 0) - tiles.begin();
    auto add = [&](int other) {
        result.push_back(*this);
        std::swap(result.back().tiles[blank], result.back().tiles[other]);
    };
    if (blank >= 3) add(blank - 3);
    if (blank < 6) add(blank + 3);
    if (blank % 3 > 0) add(blank - 1);
    if (blank % 3 < 2) add(blank + 1);
    return result;
}

std::ostream& operator<<(std::ostream& os, const Board& b) {
    for (int i = 0; i < 9; ++i) os << ' ' << b.tiles[i] << (i % 3 == 2 ? "\n" : "");
    return os;
}
