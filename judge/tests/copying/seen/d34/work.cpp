// A* search for the gem board
#include <queue>
#include <map>
#include <cstdlib>
#include <cstdio>
using namespace std;

#define SIDE 3
#define BASE 10
#define WALL (-1)
#define WAYS 4

struct Item
{
    int priority;
    int board;
    int moves;
    Item(int b, int m, int p) : priority(p), board(b), moves(m) {}
    friend bool operator<(Item x, Item y)
    {
        if (y.priority != x.priority)
            return y.priority < x.priority;
        else
            return y.moves > x.moves;
    }
};

priority_queue<Item> waiting;
map<int, bool> marked;
int expanded = 0;

int links[9][WAYS] = {
    {WALL, 3, WALL, 1},
    {WALL, 4, 0, 2},
    {WALL, 5, 1, WALL},
    {0, 6, WALL, 4},
    {1, 7, 3, 5},
    {2, 8, 4, WALL},
    {3, WALL, WALL, 7},
    {4, WALL, 6, 8},
    {5, WALL, 7, WALL}
};
int slotOf[9] = {4, 0, 5, 1, 8, 2, 6, 3, 7};
int weight[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
const int SOLVED = 135702684;

int searchFrom(int board);
void expand(Item top);
int guess(int board);

int main()
{
    int board;
    scanf("%d", &board);
    int fewest = searchFrom(board);
    printf("%d\n", fewest);
    return 0;
}

void dump(int board)
{
    printf("%03d\n%03d\n%03d\n", board / 1000000, board / 1000 % 1000, board % 1000);
}

int searchFrom(int board)
{
    marked[board] = true;
    Item root(board, 0, guess(board));
    waiting.push(root);
    for (; waiting.size() > 0; expanded++)
    {
        Item top = waiting.top();
        waiting.pop();
        if (SOLVED != top.board)
            expand(top);
        else
            return top.moves;
    }
    return -1;
}

// push everything one move away
void expand(Item top)
{
    int way = 0, hole;
    int later = 1 + top.moves;
    for (hole = 0; 0 != top.board / weight[hole] % BASE; hole++) {}
    while (way < WAYS)
    {
        int from = links[hole][way];
        way++;
        if (WALL != from)
        {
            int gem = top.board / weight[from] % BASE;
            int gain = weight[hole] * gem;
            int loss = weight[from] * gem;
            int result = top.board + gain - loss;
            if (marked[result])
                continue;
            waiting.push(Item(result, later, guess(result) + later));
            marked[result] = true;
        }
    }
}

bool isCorner(int slot)
{
    return slot % 2 == 0 && slot != 4;
}

int guess(int board)
{
    int slot = 8, sum = 0;
    while (0 <= slot)
    {
        int gem = board % BASE;
        board = board / BASE;
        int cols = abs(slot % SIDE - slotOf[gem] % SIDE);
        int rows = abs(slot / SIDE - slotOf[gem] / SIDE);
        sum = sum + cols + rows;
        slot--;
    }
    return sum;
}
