#include "Board.h"
#include <algorithm>
#include <cstdlib>

Board::Board() : tiles{{1, 2, 3, 4, 5, 6, 7, 8, 0}} {}

int Board::manhattan() const {
    int sum = 0;
    for (int i = 0; i < 9; ++i)
        if (tiles[i] != 0)
            sum += std::abs(i / 3 - (tiles[i] - 1) / 3) + std::abs(i % 3 - (tiles[i] - 1) % 3);
    return sum;
}

bool Board::isSolvable() const {
    bool even = true;
    for (int i = 0; i < 9; ++i)
        for (int j = i + 1; j < 9; ++j)
            if (tiles[j] && tiles[i] > tiles[j]) even = !even;
    return even;
}

std::vector<Board> Board::neighbours() const {
    std::vector<Board> out;
    int z = std::find(tiles.begin(), tiles.end(), 0) - tiles.begin();
    auto add = [&](int k) { out.push_back(*this); std::swap(out.back().tiles[z], out.back().tiles[k]); };
    if (z / 3 > 0) add(z - 3);
    if (z / 3 < 2) add(z + 3);
    if (z % 3 > 0) add(z - 1);
    if (z % 3 < 2) add(z + 1);
    return out;
}

std::ostream& operator<<(std::ostream& os, const Board& b) {
    for (int i = 0; i < 9; ++i) {
        if (i % 3 == 0) os << "+---+---+---+\n|";
        os << ' ' << (b.tiles[i] ? char('0' + b.tiles[i]) : ' ') << " |";
        if (i % 3 == 2) os << '\n';
    }
    return os << "+---+---+---+\n";
}
