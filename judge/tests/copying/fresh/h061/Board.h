#ifndef BOARD_H
#define BOARD_H
#include <cstdlib>
#include <istream>
#include <vector>

class Board
{
public:
    enum Direction { UP, DOWN, LEFT, RIGHT };

    Board() : m_tiles(3, std::vector<int>(3)), m_row(0), m_col(0) {}

    bool move(Direction d)
    {
        int r = m_row, c = m_col;
        switch (d)
        {
        case UP:    --r; break;
        case DOWN:  ++r; break;
        case LEFT:  --c; break;
        case RIGHT: ++c; break;
        }
        if (r < 0 || c < 0 || r == 3 || c == 3)
            return false;
        std::swap(m_tiles[r][c], m_tiles[m_row][m_col]);
        m_row = r;
        m_col = c;
        return true;
    }

    // Manhattan distance between two boards
    int operator-(const Board& rhs) const
    {
        int dr[9] = {0}, dc[9] = {0};
        for (int r = 0; r < 3; ++r)
            for (int c = 0; c < 3; ++c)
            {
                dr[m_tiles[r][c]] += r;
                dc[m_tiles[r][c]] += c;
                dr[rhs.m_tiles[r][c]] -= r;
                dc[rhs.m_tiles[r][c]] -= c;
            }
        int result = 0;
        for (int t = 1; t < 9; ++t)
            result += std::abs(dr[t]) + std::abs(dc[t]);
        return result;
    }

    bool operator<(const Board& rhs) const { return m_tiles < rhs.m_tiles; }
    bool operator==(const Board& rhs) const { return m_tiles == rhs.m_tiles; }

    friend std::istream& operator>>(std::istream& is, Board& b)
    {
        char ch;
        for (int k = 0; k < 9 && is >> ch; ++k)
        {
            b.m_tiles[k / 3][k % 3] = ch - '0';
            if (ch == '0') { b.m_row = k / 3; b.m_col = k % 3; }
        }
        return is;
    }

private:
    std::vector<std::vector<int> > m_tiles;
    int m_row, m_col;
};
#endif
