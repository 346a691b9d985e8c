#pragma once
#include <array>
#include <istream>
#include <vector>
class Board {
public:
    std::array<int, 9> cells{};
    bool load(std::istream& in);
    int distanceTo(const Board& other) const;
    int parity() const;
    long key() const;
    std::vector<Board> neighbours() const;
};
