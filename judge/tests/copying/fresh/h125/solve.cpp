#include <set>
#include <queue>
#include <cstring>
#include <cstdlib>
#include <cstdio>
using namespace std;

#define SIDE 3
#define WAYS 4
const int delta[WAYS][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
const int homeCol[9] = {1, 0, 2, 1, 2, 2, 0, 0, 1};
const int homeRow[9] = {1, 0, 1, 0, 2, 0, 2, 1, 2};

struct Grid {
    int cell[SIDE][SIDE];
    bool operator<(const Grid &rhs) const { return 0 > memcmp(cell, rhs.cell, sizeof cell); }
};

struct Entry {
    int left, used;
    int col, row;
    Grid grid;
};

bool operator<(const Entry &l, const Entry &r) {
    int fl = l.left + l.used;
    int fr = r.left + r.used;
    return fr < fl;
}

set<Grid> met;
priority_queue<Entry> fringe;

int checksum(const Grid &b) {
    int s = 0;
    for (int k = 0; k < 9; ++k) s += b.cell[k / SIDE][k % SIDE];
    return s;
}

int score(const Grid &b) {
    int acc = 0;
    for (int r = 0; r < SIDE; ++r) {
        for (int c = 0; c < SIDE; ++c) {
            int gem = b.cell[r][c];
            if (gem == 0) continue;
            acc += abs(homeCol[gem] - c) + abs(homeRow[gem] - r);
        }
    }
    return acc;
}

Entry readFirst() {
    Entry e = {};
    for (int r = 0; r < SIDE; ++r) {
        int c = 0;
        while (c < SIDE) {
            scanf("%1d", &e.grid.cell[r][c]);
            if (0 == e.grid.cell[r][c]) { e.col = c; e.row = r; }
            ++c;
        }
    }
    e.left = score(e.grid);
    return e;
}

int main() {
    Entry first = readFirst();
    met.insert(first.grid);
    fringe.push(first);
    while (!fringe.empty()) {
        Entry cur = fringe.top();
        fringe.pop();
        if (!cur.left) {
            printf("%d\n", cur.used);
            break;
        }
        int w = -1;
        while (++w < WAYS) {
            Entry son = cur;
            son.col = son.col + delta[w][1];
            son.row = son.row + delta[w][0];
            if (son.col < 0 || son.col >= SIDE || son.row < 0 || son.row >= SIDE) continue;
            swap(son.grid.cell[son.row][son.col], son.grid.cell[cur.row][cur.col]);
            bool fresh = met.insert(son.grid).second;
            if (!fresh) continue;
            son.left = score(son.grid);
            son.used += 1;
            fringe.push(son);
        }
    }
    return 0;
}
