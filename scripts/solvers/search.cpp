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

string goal, kind, tie_break = "heap";
int home[128];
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

int with_blank(const string& board) { return manhattan(board) + apart(board.find('0'), home['0']); }

int misplaced(const string& board) {
    int count = 0;
    for (int cell = 0; cell < 9; cell++) count += board[cell] != '0' && board[cell] != goal[cell];
    return count;
}

int conflict(const string& board) {
    int sum = manhattan(board);
    for (int line = 0; line < 6; line++)
        for (int step = 0, last = -1; step < 3; step++) {
            char tile = board[line < 3 ? 3 * line + step : 3 * step + line - 3];
            int place = home[int(tile)];
            if (tile == '0' || (line < 3 ? place / 3 : place % 3 + 3) != line) continue;
            sum += 2 * (place < last);
            last = place;
        }
    return sum;
}

struct Node {
    int f;
    long tie;
    int g;
    string board;
    bool operator<(const Node& other) const { return f != other.f ? f > other.f : tie > other.tie; }
};

long tie_for(const string& board, int g) {
    static long age = 0;
    if (tie_break == "heap") return 0;
    if (tie_break == "board") return stol(board);
    if (tie_break == "higher-board") return -stol(board);
    if (tie_break == "larger-g") return -g;
    if (tie_break == "smaller-g") return g;
    return tie_break == "oldest" ? age++ : age--;
}

int a_star(const string& start, int (*h)(const string&)) {
    priority_queue<Node> open;
    unordered_set<string> closed;
    for (open.push({0, 0, 0, start}); open.top().board != goal;) {
        Node best = open.top();
        open.pop();
        if (!closed.insert(best.board).second) continue;
        int g = best.g + 1;
        for (const string& near : neighbours(best.board))
            if (!closed.count(near)) open.push({g + h(near), tie_for(near, g), g, near});
    }
    return open.top().g;
}

bool fits(const string& board, const string& before, int moves) {
    int h = manhattan(board);
    if (h == 0 || h > moves) return h == 0;
    for (const string& near : neighbours(board))
        if (near != before && fits(near, board, moves - 1)) return true;
    return false;
}

int ida_star(const string& start) {
    int moves = manhattan(start);
    while (!fits(start, "", moves)) moves += 2;
    return moves;
}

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

int two_way(const string& start) {
    Wave waves[] = {Wave(start), Wave(goal)};
    for (int side = 0;; side ^= 1)
        for (size_t left = waves[side].open.size(); left > 0; left--) {
            string board = waves[side].open.front();
            if (waves[!side].moves.count(board)) return waves[0].moves[board] + waves[1].moves[board];
            waves[side].expand();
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
