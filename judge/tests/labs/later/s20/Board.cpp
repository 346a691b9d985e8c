#include "Board.h"
#include <cstdlib>
bool Board::load(std::istream& in) { for (int& c : cells) if (!(in >> c)) return false; return true; }
int Board::distanceTo(const Board& o) const {
    int d = 0;
    for (int i = 0; i < 9; ++i) for (int j = 0; j < 9; ++j)
        if (cells[i] && cells[i] == o.cells[j]) d += std::abs(i / 3 - j / 3) + std::abs(i % 3 - j % 3);
    return d;
}
int Board::parity() const {
    int n = 0;
    for (int i = 0; i < 9; ++i) for (int j = i; j < 9; ++j) n += cells[j] && cells[i] > cells[j];
    return n % 2;
}
long Board::key() const { long k = 0; for (int c : cells) k = k * 10 + c; return k; }
std::vector<Board> Board::neighbours() const {
    std::vector<Board> out;
    int z = 0;
    while (cells[z]) ++z;
    auto add = [&](int p) { out.push_back(*this); std::swap(out.back().cells[z], out.back().cells[p]); };
    if (z > 2) add(z - 3);
    if (z < 6) add(z + 3);
    if (z % 3 != 0) add(z - 1);
    if (z % 3 != 2) add(z + 1);
    return out;
}
