#pragma once
#include "Board.h"

class Solver {
public:
    static std::vector<Board> solve(const Board& start);
};
