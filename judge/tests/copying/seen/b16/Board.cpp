#include "Board.h"
#include <algorithm>
#include <cstdlib>

Board::Board() : m_cells{1, 3, 5, 7, 0, 2, 6, 8, 4} {}

int Board::indexOf(int value) const {
    return std::find(m_cells.begin(), m_cells.end(), value) - m_cells.begin();
}

bool Board::canMove(Direction d) const {
    int blank = indexOf(0);
    switch (d) {
    case UP:    return blank / 3 > 0;
    case DOWN:  return blank / 3 < 2;
    case LEFT:  return blank % 3 > 0;
    case RIGHT: return blank % 3 < 2;
    }
    return false;
}

Board Board::moved(Direction d) const {
    static const int delta[] = {-3, 3, -1, 1};
    Board result(*this);
    int blank = indexOf(0);
    std::swap(result.m_cells[blank], result.m_cells[blank + delta[d]]);
    return result;
}

int Board::distanceTo(const Board& other) const {
    int total = 0;
    for (int gem = 1; gem < 9; ++gem) {
        std::div_t from = std::div(indexOf(gem), 3);
        std::div_t to = std::div(other.indexOf(gem), 3);
        total += std::abs(from.quot - to.quot) + std::abs(from.rem - to.rem);
    }
    return total;
}

std::istream& operator>>(std::istream& is, Board& b) {
    for (int& cell : b.m_cells) {
        char ch;
        if (is >> ch) cell = ch - '0';
    }
    return is;
}

// 调试用
std::ostream& operator<<(std::ostream& os, const Board& b) {
    for (int i = 0; i < 9; ++i)
        os << b.m_cells[i] << (i % 3 == 2 ? '\n' : ' ');
    return os;
}
