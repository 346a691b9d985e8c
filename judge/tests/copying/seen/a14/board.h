#ifndef BOARD_H
#define BOARD_H

#include <array>
#include <cstddef>
#include <string>
#include <vector>

// An immutable 3x3 board.
class Board {
public:
    explicit Board(const std::string& digits);

    int manhattanTo(const Board& other) const;
    std::vector<Board> successors() const;
    std::size_t hash() const;

    bool operator==(const Board& rhs) const { return cells_ == rhs.cells_; }

private:
    static constexpr int kSide = 3;

    int positionOf(int tile) const;
    Board withSwapped(int i, int j) const;

    std::array<int, kSide * kSide> cells_;
};

struct BoardHash {
    std::size_t operator()(const Board& b) const { return b.hash(); }
};

#endif
