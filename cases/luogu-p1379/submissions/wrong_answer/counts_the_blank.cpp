// Fault: the heuristic counts the blank, so it can overestimate.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>
using namespace std;

const string target = "123804765";

int gap(int a, int b) { return abs(a / 3 - b / 3) + abs(a % 3 - b % 3); }

int main() {
    string s;
    cin >> s;
    priority_queue<tuple<int, int, string>> open;
    set<string> closed;
    open.push({0, 0, s});
    while (get<2>(open.top()) != target) {
        auto [f, g, now] = open.top();
        open.pop();
        if (!closed.insert(now).second) continue;
        for (int i = now.find('0'), j = 0; j < 9; j++) {
            if (gap(i, j) != 1) continue;
            string then = now;
            swap(then[i], then[j]);
            int h = 0;
            for (int k = 0; k < 9; k++) h += gap(k, target.find(then[k]));
            open.push({-(g + 1 + h), g + 1, then});
        }
    }
    cout << get<1>(open.top()) << endl;
}
