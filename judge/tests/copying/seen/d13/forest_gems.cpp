// Lab 5 - Forest Gems
// Finds the least number of moves using A*

#include <iostream>
#include <vector>
#include <queue>
#include <set>
#include <string>
#include <cmath>

const int N = 3;
typedef std::vector<std::vector<int> > Grid;

class Board {
public:
    Board(std::string digits);
    int getCost() const { return depth; }
    int getTotal() const { return depth + heuristic; }
    Grid getGrid() const { return grid; }
    bool isGoal() const;
    bool moveBlank(char direction);
    void print() const;

private:
    void updateHeuristic();
    Grid grid;
    int blankRow;
    int blankCol;
    int depth;
    int heuristic;
};

struct CompareBoards {
    bool operator()(const Board& lhs, const Board& rhs) {
        return lhs.getTotal() > rhs.getTotal();
    }
};

int solve(Board initial);

int main() {
    std::string line;
    std::cout << "Enter the starting board: ";
    std::getline(std::cin, line);

    if (line.length() < 9) {
        std::cout << "Invalid input!" << std::endl;
        return 1;
    }

    Board initial(line);
    std::cout << "Minimum moves: " << solve(initial) << std::endl;
    return 0;
}

Board::Board(std::string digits) {
    depth = 0;
    for (int row = 0; row < N; row++) {
        std::vector<int> temp;
        for (int col = 0; col < N; col++) {
            int value = digits.at(row * N + col) - '0';
            temp.push_back(value);
            if (value == 0) {
                blankRow = row;
                blankCol = col;
            }
        }
        grid.push_back(temp);
    }
    updateHeuristic();
}

void Board::updateHeuristic() {
    heuristic = 0;
    for (int row = 0; row < N; row++) {
        for (int col = 0; col < N; col++) {
            int r = row, c = col;
            switch (grid[row][col]) {
                case 1: r = 0; c = 0; break;
                case 3: r = 0; c = 1; break;
                case 5: r = 0; c = 2; break;
                case 7: r = 1; c = 0; break;
                case 2: r = 1; c = 2; break;
                case 6: r = 2; c = 0; break;
                case 8: r = 2; c = 1; break;
                case 4: r = 2; c = 2; break;
                default: break; // blank
            }
            heuristic += std::abs(row - r) + std::abs(col - c);
        }
    }
}

bool Board::isGoal() const {
    return heuristic == 0;
}

// Returns false if the move is not possible
bool Board::moveBlank(char direction) {
    int newRow = blankRow;
    int newCol = blankCol;
    if (direction == 'N') newRow--;
    else if (direction == 'S') newRow++;
    else if (direction == 'W') newCol--;
    else newCol++;

    if (newRow < 0 || newRow >= N || newCol < 0 || newCol >= N) {
        return false;
    }
    grid[blankRow][blankCol] = grid[newRow][newCol];
    grid[newRow][newCol] = 0;
    blankRow = newRow;
    blankCol = newCol;
    depth++;
    updateHeuristic();
    return true;
}

void Board::print() const {
    for (int row = 0; row < N; row++) {
        for (int col = 0; col < N; col++) {
            std::cout << grid[row][col] << " ";
        }
        std::cout << std::endl;
    }
}

int solve(Board initial) {
    std::priority_queue<Board, std::vector<Board>, CompareBoards> frontier;
    std::set<Grid> explored;
    const std::string directions = "NESW";
    frontier.push(initial);

    while (!frontier.empty()) {
        Board top = frontier.top();
        frontier.pop();
        if (top.isGoal()) {
            return top.getCost();
        }
        if (explored.find(top.getGrid()) == explored.end()) {
            explored.insert(top.getGrid());
            for (char d : directions) {
                Board copy = top;
                if (copy.moveBlank(d)) {
                    frontier.push(copy);
                }
            }
        }
    }
    return -1;
}
