#include "board.h"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

Board::Board(const std::string& digits) {
    if (digits.size() != cells_.size()) {
        throw std::invalid_argument("expected nine digits");
    }
    std::transform(digits.begin(), digits.end(), cells_.begin(),
                   [](char c) { return c - '0'; });
}

int Board::positionOf(int tile) const {
    return std::find(cells_.begin(), cells_.end(), tile) - cells_.begin();
}

Board Board::withSwapped(int i, int j) const {
    Board copy(*this);
    std::swap(copy.cells_[i], copy.cells_[j]);
    return copy;
}

int Board::manhattanTo(const Board& other) const {
    int total = 0;
    for (int tile = 1; tile < kSide * kSide; ++tile) {
        const std::div_t from = std::div(positionOf(tile), kSide);
        const std::div_t to = std::div(other.positionOf(tile), kSide);
        total += std::abs(from.quot - to.quot) + std::abs(from.rem - to.rem);
    }
    return total;
}

std::vector<Board> Board::successors() const {
    std::vector<Board> result;
    const int blank = positionOf(0);
    const int row = blank / kSide;
    const int col = blank % kSide;
    if (row > 0) result.push_back(withSwapped(blank, blank - kSide));
    if (row + 1 < kSide) result.push_back(withSwapped(blank, blank + kSide));
    if (col > 0) result.push_back(withSwapped(blank, blank - 1));
    if (col + 1 < kSide) result.push_back(withSwapped(blank, blank + 1));
    return result;
}

std::size_t Board::hash() const {
    std::size_t value = 0;
    for (int cell : cells_) value = value * 9 + cell;
    return value;
}
