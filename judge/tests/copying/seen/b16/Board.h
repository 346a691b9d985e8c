#ifndef BOARD_H
#define BOARD_H

#include <array>
#include <iostream>
#include <vector>

// 棋盘类
class Board {
public:
    enum Direction { UP, DOWN, LEFT, RIGHT };

    Board();                                    // 默认构造为目标状态
    bool canMove(Direction d) const;            // 空格能否朝 d 移动
    Board moved(Direction d) const;             // 返回移动后的棋盘
    int distanceTo(const Board& other) const;   // 曼哈顿距离

    bool operator==(const Board& rhs) const { return m_cells == rhs.m_cells; }
    bool operator<(const Board& rhs) const { return m_cells < rhs.m_cells; }
    friend std::istream& operator>>(std::istream& is, Board& b);
    friend std::ostream& operator<<(std::ostream& os, const Board& b);

private:
    int indexOf(int value) const;
    std::array<int, 9> m_cells;
};

#endif
