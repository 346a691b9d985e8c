#include <iostream>
#include <queue>
#include <unordered_set>
#include <cstring>
#include <string>
using namespace std;

const char GOAL[10] = "135702684";
const int LIMIT = 200000; //just in case

class Puzzle {
public:
    char tiles[10];
    int moves;
    int score;
    void evaluate() {
        score = moves;
        for (int i = 0; i < 9; i++) {
            if (tiles[i] == '0') continue;
            int j = strchr(GOAL, tiles[i]) - GOAL;
            score += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
        }
    }
    //lowest score goes first
    bool operator<(const Puzzle& rhs) const { return score < rhs.score; }
};

int main(int argc, char** argv) {
    Puzzle first;
    cin >> first.tiles;
    first.moves = 0;
    first.evaluate();
    priority_queue<Puzzle> openList;
    unordered_set<string> closedList;
    openList.push(first);
    int offsets[4] = { -3, 3, -1, 1 };
    while (!openList.empty() && closedList.size() < LIMIT) {
        Puzzle curr = openList.top();
        openList.pop();
        if (strcmp(curr.tiles, GOAL) == 0) {
            cout << curr.moves << endl;
            return 0;
        }
        if (closedList.count(curr.tiles)) continue;
        closedList.insert(curr.tiles);
        int blank = strchr(curr.tiles, '0') - curr.tiles;
        for (int k = 0; k < 4; k++) {
            int to = blank + offsets[k];
            if (to < 0 || to > 8 || (k >= 2 && to / 3 != blank / 3)) continue;
            Puzzle next = curr;
            swap(next.tiles[blank], next.tiles[to]);
            next.moves++;
            next.evaluate();
            if (!closedList.count(next.tiles)) openList.push(next);
        }
    }
    cout << -1 << endl;
    return 0;
}
