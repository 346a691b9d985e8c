#include <iostream>
#include <string>
#include <cstdlib>
#include <map>
#include <queue>
using namespace std;

struct Puzzle {
    int cell[3][3];
    int row, col;
    int steps, guess;
    bool operator<(const Puzzle &rhs) const { return steps + guess > rhs.steps + rhs.guess; }
};

int stepRow[4] = {-1, 1, 0, 0};
int stepCol[4] = {0, 0, -1, 1};
int finalBoard[3][3] = {
    {1, 3, 5},
    {7, 0, 2},
    {6, 8, 4}
};

int encode(Puzzle pz);
int heuristic(Puzzle pz);

int main() {
    Puzzle first;
    char digit;
    // read the board
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 3; c++) {
            cin >> digit;
            first.cell[r][c] = digit - '0';
            if (digit == '0') { first.row = r; first.col = c; }
        }
    }
    first.steps = 0;
    first.guess = heuristic(first);

    priority_queue<Puzzle> frontier;
    map<int, int> shortest;
    frontier.push(first);
    shortest[encode(first)] = 0;

    // A* loop
    while (!frontier.empty()) {
        Puzzle cur = frontier.top(); frontier.pop();
        if (cur.guess == 0) { cout << cur.steps << endl; break; }

        for (int d = 0; d < 4; d++) {
            Puzzle nxt = cur;
            nxt.row += stepRow[d]; nxt.col += stepCol[d];
            if (nxt.row < 0 || nxt.row > 2 || nxt.col < 0 || nxt.col > 2)
                continue;
            swap(nxt.cell[cur.row][cur.col], nxt.cell[nxt.row][nxt.col]);
            nxt.steps++;
            nxt.guess = heuristic(nxt);
            int code = encode(nxt);
            if (shortest.count(code) == 0 || shortest[code] > nxt.steps) {
                shortest[code] = nxt.steps;
                frontier.push(nxt);
            }
        }
    }
    return 0;
}

int encode(Puzzle pz) {
    int code = 0;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++) code = code * 10 + pz.cell[r][c];
    return code;
}

int heuristic(Puzzle pz) {
    int total = 0;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++) {
            if (pz.cell[r][c] == 0)
                continue;
            for (int r2 = 0; r2 < 3; r2++)
                for (int c2 = 0; c2 < 3; c2++)
                    if (finalBoard[r2][c2] == pz.cell[r][c]) total += abs(r - r2) + abs(c - c2);
        }
    return total;
}
