// Searches of every kind, for the benchmarks: search GOAL KIND [TIE-BREAK]
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

string goal;
string kind;
string tie_break = "heap";
// For the character of each tile, the cell in which it belongs.
int home[128];
// One kind of search fills this, as a student's table of visited boards might be filled.
char large_array[50 << 20];

int apart(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }

vector<string> neighbours(const string& board) {
    vector<string> found;
    int blank = board.find('0');
    for (int cell : {blank + 1, blank + 3, blank - 1, blank - 3}) {
        if (cell < 0 || cell > 8 || apart(blank, cell) != 1) continue;
        found.push_back(board);
        swap(found.back()[blank], found.back()[cell]);
    }
    return found;
}

int manhattan(const string& board) {
    int sum = 0;
    for (int cell = 0; cell < 9; cell++)
        if (board[cell] != '0') sum += apart(cell, home[int(board[cell])]);
    return sum;
}

// This counts the blank too, and so can overestimate. It is the fault that a hunt must find.
int with_blank(const string& board) { return manhattan(board) + apart(board.find('0'), home['0']); }

int misplaced(const string& board) {
    int count = 0;
    for (int cell = 0; cell < 9; cell++)
        if (board[cell] != '0' && board[cell] != goal[cell]) count++;
    return count;
}

// Counts the tiles in their own row that come just after one that belongs further right.
int reversed_in_row(const string& board, int row) {
    int count = 0;
    int last_place = -1;
    for (int column = 0; column < 3; column++) {
        char tile = board[3 * row + column];
        int place = home[int(tile)];
        if (tile == '0' || place / 3 != row) continue;
        if (place < last_place) count++;
        last_place = place;
    }
    return count;
}

// Counts the tiles in their own column that come just after one that belongs further down.
int reversed_in_column(const string& board, int column) {
    int count = 0;
    int last_place = -1;
    for (int row = 0; row < 3; row++) {
        char tile = board[3 * row + column];
        int place = home[int(tile)];
        if (tile == '0' || place % 3 != column) continue;
        if (place < last_place) count++;
        last_place = place;
    }
    return count;
}

int conflict(const string& board) {
    int sum = manhattan(board);
    for (int line = 0; line < 3; line++)
        sum += 2 * (reversed_in_row(board, line) + reversed_in_column(board, line));
    return sum;
}

struct Node {
    int f;
    long tie;
    int g;
    string board;

    // The queue gives its greatest node first, so the lower f and then the lower tie count as greater.
    bool operator<(const Node& other) const {
        if (f != other.f) return f > other.f;
        return tie > other.tie;
    }
};

long tie_for(const string& board, int g) {
    static long age = 0;
    if (tie_break == "heap") return 0;
    if (tie_break == "board") return stol(board);
    if (tie_break == "higher-board") return -stol(board);
    if (tie_break == "larger-g") return -g;
    if (tie_break == "smaller-g") return g;
    if (tie_break == "oldest") return age++;
    return age--;
}

int a_star(const string& start, int (*h)(const string&)) {
    priority_queue<Node> open;
    unordered_set<string> closed;
    open.push({0, 0, 0, start});
    while (open.top().board != goal) {
        Node best = open.top();
        open.pop();
        bool is_new = closed.insert(best.board).second;
        if (!is_new) continue;
        int g = best.g + 1;
        for (const string& near : neighbours(best.board))
            if (!closed.count(near)) open.push({g + h(near), tie_for(near, g), g, near});
    }
    return open.top().g;
}

// Says whether the goal is within `moves` of `board`, without going back to `before`.
bool fits(const string& board, const string& before, int moves) {
    int h = manhattan(board);
    if (h == 0) return true;
    if (h > moves) return false;
    for (const string& near : neighbours(board))
        if (near != before && fits(near, board, moves - 1)) return true;
    return false;
}

int ida_star(const string& start) {
    int moves = manhattan(start);
    while (!fits(start, "", moves)) moves += 2;
    return moves;
}

// A breadth-first search outwards from one board.
struct Wave {
    unordered_map<string, int> moves;
    queue<string> open;

    explicit Wave(const string& start) : moves{{start, 0}} { open.push(start); }

    void expand() {
        int g = moves[open.front()] + 1;
        for (const string& near : neighbours(open.front()))
            if (moves.emplace(near, g).second) open.push(near);
        open.pop();
    }
};

int breadth_first(const string& start) {
    Wave wave(start);
    while (wave.open.front() != goal) wave.expand();
    return wave.moves[goal];
}

// Grows a wave from each end, a layer at a time and in turn, until the two meet.
int two_way(const string& start) {
    Wave from_start(start);
    Wave from_goal(goal);
    Wave* growing = &from_start;
    Wave* other = &from_goal;
    while (true) {
        for (size_t left = growing->open.size(); left > 0; left--) {
            string board = growing->open.front();
            if (other->moves.count(board)) return growing->moves[board] + other->moves[board];
            growing->expand();
        }
        swap(growing, other);
    }
}

int table(const string& start) {
    Wave wave(goal);
    while (!wave.open.empty()) wave.expand();
    return wave.moves[start];
}

int solve(const string& start) {
    if (kind == "ida") return ida_star(start);
    if (kind == "bfs") return breadth_first(start);
    if (kind == "two-way") return two_way(start);
    if (kind == "table") return table(start);
    if (kind == "misplaced") return a_star(start, misplaced);
    if (kind == "conflict") return a_star(start, conflict);
    if (kind == "blank") return a_star(start, with_blank);
    if (kind == "dijkstra") return a_star(start, [](const string&) { return 0; });
    if (kind == "large-array") memset(large_array, -1, sizeof large_array);
    return a_star(start, manhattan);
}

int main(int count, char** args) {
    goal = args[1];
    kind = args[2];
    if (count > 3) tie_break = args[3];
    for (int cell = 0; cell < 9; cell++) home[int(goal[cell])] = cell;
    string start;
    cin >> start;
    cout << solve(start) << endl;
}
