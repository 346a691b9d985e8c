#include <iostream>
#include <queue>
#include <string>
#include <unordered_set>
#include <cstdlib>
using namespace std;

const string GOAL = "123456780";

struct Puzzle {
    string tiles;
    string path;
    int cost;
};
struct Compare {
    bool operator()(const Puzzle& a, const Puzzle& b) { return a.cost > b.cost; }
};

// manhattan distance of every tile from where it belongs
int heuristic(const string& t) {
    int h = 0;
    for (int i = 0; i < 9; i++) {
        int val = t[i] - '1';
        if (val < 0) continue;
        h += abs(i / 3 - val / 3) + abs(i % 3 - val % 3);
    }
    return h;
}

int main() {
    string start;
    cout << "Enter the puzzle, one row at a time (0 for the blank)" << endl;
    for (int r = 1; r <= 3; r++) {
        cout << "Row " << r << ": ";
        for (int c = 0; c < 3; c++) {
            int n;
            cin >> n;
            start += to_string(n);
        }
    }
    priority_queue<Puzzle, vector<Puzzle>, Compare> frontier;
    unordered_set<string> explored;
    frontier.push({start, "", heuristic(start)});
    while (!frontier.empty()) {
        Puzzle p = frontier.top();
        frontier.pop();
        if (p.tiles == GOAL) {
            cout << "\nSolved! Nodes expanded: " << explored.size() << endl;
            cout << "Number of moves: " << p.path.size() << endl;
            cout << "Moves: " << p.path << endl;
            return 0;
        }
        if (!explored.insert(p.tiles).second) continue;
        int b = p.tiles.find('0');
        auto tryMove = [&](bool ok, int to, char name) {
            if (!ok) return;
            Puzzle n = p;
            swap(n.tiles[b], n.tiles[to]);
            if (explored.count(n.tiles)) return;
            n.path += name;
            n.cost = p.cost + 1 + heuristic(n.tiles);
            frontier.push(n);
        };
        tryMove(b > 2, b - 3, 'U');
        tryMove(b < 6, b + 3, 'D');
        tryMove(b % 3 > 0, b - 1, 'L');
        tryMove(b % 3 < 2, b + 1, 'R');
    }
    cout << "\nThis puzzle is impossible." << endl;
}
