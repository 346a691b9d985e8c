#ifndef BOARD_H
#define BOARD_H
#include <array>
#include <iostream>
#include <vector>

class Board {
public:
    explicit Board(const std::array<int, 9>& t) : tiles(t) {}
    int manhattan() const;
    bool isSolvable() const;
    std::vector<Board> neighbors() const;
    bool operator<(const Board& o) const { return tiles < o.tiles; }
    friend std::ostream& operator<<(std::ostream& os, const Board& b);
private:
    std::array<int, 9> tiles;
};
#endif
