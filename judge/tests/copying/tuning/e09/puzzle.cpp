// Lab 3 - sliding gems with A*
#include <iostream>
#include <queue>
#include <set>
#include <vector>
#include <cstdlib>

using namespace std;

typedef vector<vector<int> > Grid;

const int goalGrid[3][3] = { {1, 3, 5},
                             {7, 0, 2},
                             {6, 8, 4} };

struct Puzzle
{
    Grid grid;
    int emptyRow;
    int emptyCol;
    int moves;
    int guess;
};

struct ComparePuzzle
{
    bool operator()(const Puzzle& a, const Puzzle& b)
    {
        return a.moves + a.guess > b.moves + b.guess;
    }
};

int calcDistance(const Grid& grid);
void tryMove(Puzzle p, int rowChange, int colChange);
void printGrid(const Grid& grid);

priority_queue<Puzzle, vector<Puzzle>, ComparePuzzle> openList;
set<Grid> alreadySeen;

int main()
{
    Puzzle first;
    first.grid = Grid(3, vector<int>(3));
    for (int r = 0; r < 3; r++)
    {
        for (int c = 0; c < 3; c++)
        {
            char digit;
            cin >> digit;
            first.grid[r][c] = digit - '0';
            if (digit == '0')
            {
                first.emptyRow = r;
                first.emptyCol = c;
            }
        }
    }
    first.moves = 0;
    first.guess = calcDistance(first.grid);
    openList.push(first);
    alreadySeen.insert(first.grid);

    bool solved = false;
    while (!solved && !openList.empty())
    {
        Puzzle current = openList.top();
        openList.pop();
        //printGrid(current.grid);

        if (current.guess == 0)
        {
            cout << current.moves << endl;
            solved = true;
        }
        else
        {
            tryMove(current, -1, 0); // up
            tryMove(current, 1, 0);  // down
            tryMove(current, 0, -1); // left
            tryMove(current, 0, 1);  // right
        }
    }
    return 0;
}

// adds up how far every tile is from where it belongs
int calcDistance(const Grid& grid)
{
    int total = 0;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            for (int r2 = 0; r2 < 3; r2++)
                for (int c2 = 0; c2 < 3; c2++)
                    if (grid[r][c] != 0 && grid[r][c] == goalGrid[r2][c2])
                        total += abs(r - r2) + abs(c - c2);
    return total;
}

// p is a copy so it is ok to change it
void tryMove(Puzzle p, int rowChange, int colChange)
{
    int newRow = p.emptyRow + rowChange;
    int newCol = p.emptyCol + colChange;
    if (newRow < 0 || newRow >= 3 || newCol < 0 || newCol >= 3)
        return;

    p.grid[p.emptyRow][p.emptyCol] = p.grid[newRow][newCol];
    p.grid[newRow][newCol] = 0;
    if (alreadySeen.find(p.grid) != alreadySeen.end())
        return;

    p.emptyRow = newRow;
    p.emptyCol = newCol;
    p.moves++;
    p.guess = calcDistance(p.grid);
    alreadySeen.insert(p.grid);
    openList.push(p);
}

void printGrid(const Grid& grid)
{
    for (int r = 0; r < 3; r++)
        cout << grid[r][0] << " " << grid[r][1] << " " << grid[r][2] << endl;
    cout << "-----" << endl;
}
