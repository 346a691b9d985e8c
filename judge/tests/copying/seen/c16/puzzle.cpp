#include <iostream>
#include <vector>
#include <string>
using namespace std;

struct State {
    char tiles[3][3];
    int depth;
    int score;
    bool done;
};

char goal[3][3] = { {'1','3','5'}, {'7','0','2'}, {'6','8','4'} };
vector<State> states;   // open and closed together

int wrongTiles(State s) {
    int count = 0;
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 3; c++) {
            if (s.tiles[r][c] != '0' && s.tiles[r][c] != goal[r][c]) {
                count++;
            }
        }
    }
    return count;
}

bool same(State &a, State &b) {
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            if (a.tiles[r][c] != b.tiles[r][c])
                return false;
    return true;
}

void printState(State s) {
    for (int r = 0; r < 3; r++) {
        cout << s.tiles[r][0] << " " << s.tiles[r][1] << " " << s.tiles[r][2] << endl;
    }
    cout << "score " << s.score << endl;
}

void tryMove(State s, int r, int c, int r2, int c2) {
    s.tiles[r][c] = s.tiles[r2][c2];
    s.tiles[r2][c2] = '0';
    s.depth = s.depth + 1;
    s.score = s.depth + wrongTiles(s);
    s.done = false;
    for (int i = 0; i < states.size(); i++) {
        if (same(states[i], s)) {
            if (s.depth < states[i].depth) {
                states[i] = s;   // found a better way
            }
            return;
        }
    }
    states.push_back(s);
}

int main() {
    State first;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            cin >> first.tiles[r][c];
    first.depth = 0;
    first.score = wrongTiles(first);
    first.done = false;
    states.push_back(first);

    while (true) {
        // pick the lowest score
        int pick = -1;
        for (int i = 0; i < states.size(); i++) {
            if (!states[i].done && (pick == -1 || states[i].score < states[pick].score))
                pick = i;
        }
        if (pick == -1) break;
        states[pick].done = true;
        State cur = states[pick];
        //printState(cur);

        if (wrongTiles(cur) == 0) {
            cout << cur.depth << endl;
            break;
        }
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) {
                if (cur.tiles[r][c] == '0') {
                    if (r != 0) tryMove(cur, r, c, r - 1, c);
                    if (r != 2) tryMove(cur, r, c, r + 1, c);
                    if (c != 0) tryMove(cur, r, c, r, c - 1);
                    if (c != 2) tryMove(cur, r, c, r, c + 1);
                }
            }
        }
    }
    return 0;
}
