#include <iostream>
#include <queue>
#include <vector>
#include <map>
using namespace std;

struct Point {
    int x;
    int y;
};

typedef vector<string> Grid;

Grid makeGrid(string line) {
    Grid g;
    g.push_back(line.substr(0, 3));
    g.push_back(line.substr(3, 3));
    g.push_back(line.substr(6, 3));
    return g;
}

Point whereIs(Grid g, char c) {
    Point p = {0, 0};
    for (int y = 0; y < 3; y++) {
        if (g[y].find(c) != string::npos) {
            p.y = y;
            p.x = g[y].find(c);
        }
    }
    return p;
}

int guess(Grid g, Grid goal) {
    int sum = 0;
    for (char c = '0'; c < '9'; c++) {
        Point a = whereIs(g, c);
        Point b = whereIs(goal, c);
        sum = sum + abs(a.x - b.x) + abs(a.y - b.y);
    }
    return sum;
}

int main() {
    string line;
    cin >> line;
    Grid start = makeGrid(line);
    Grid goal = makeGrid("135702684");

    // priority_queue gives the biggest so I use minus
    priority_queue<pair<int, Grid>> toDo;
    map<Grid, string> howToGet;
    toDo.push(make_pair(0, start));
    howToGet[start] = "";

    while (toDo.size() > 0) {
        Grid now = toDo.top().second;
        toDo.pop();
        if (now == goal) {
            break;
        }
        Point hole = whereIs(now, '0');
        string letters = "udlr";
        for (int i = 0; i < 4; i++) {
            Point p = hole;
            if (letters[i] == 'u') p.y--;
            else if (letters[i] == 'd') p.y++;
            else if (letters[i] == 'l') p.x--;
            else p.x++;
            bool outside = p.x < 0 || p.y < 0 || p.x >= 3 || p.y >= 3;
            if (!outside) {
                Grid after = now;
                after[hole.y][hole.x] = now[p.y][p.x];
                after[p.y][p.x] = '0';
                if (howToGet.count(after) == 0) {
                    howToGet[after] = howToGet[now] + letters[i];
                    int f = howToGet[after].length() + guess(after, goal);
                    toDo.push(make_pair(-f, after));
                }
            }
        }
    }
    cerr << "path: " << howToGet[goal] << endl;
    cout << howToGet[goal].length() << endl;
    return 0;
}
