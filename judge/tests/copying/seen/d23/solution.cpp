#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
using namespace std;

const string GOAL = "135702684";

int estimate(const string& b) {
    int h = 0;
    for (char c = '1'; c <= '8'; c++) {
        int p = b.find(c), q = GOAL.find(c);
        h += abs(p / 3 - q / 3) + abs(p % 3 - q % 3);
    }
    return h;
}

int main() {
    string start;
    cin >> start;
    unordered_map<string, int> best{{start, 0}};
    priority_queue<tuple<int, int, string>> pq;  // f is negated so lowest comes first
    pq.emplace(-estimate(start), 0, start);
    while (!pq.empty()) {
        auto [f, g, board] = pq.top();
        pq.pop();
        if (g > best[board]) continue;
        if (board == GOAL) {
            cout << g << "\n";
            return 0;
        }
        int z = board.find('0');
        for (int n : {z - 3, z + 3, z - 1, z + 1}) {
            if (n < 0 || n > 8 || (n / 3 != z / 3 && n % 3 != z % 3)) continue;
            string next = board;
            swap(next[z], next[n]);
            auto it = best.find(next);
            if (it == best.end() || g + 1 < it->second) {
                best[next] = g + 1;
                pq.emplace(-(g + 1 + estimate(next)), g + 1, next);
            }
        }
    }
}
