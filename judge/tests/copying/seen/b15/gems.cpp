#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

const string GOAL = "135702684";

int dist(int p, int q) { return abs(p / 3 - q / 3) + abs(p % 3 - q % 3); }

int h(const string& b) {
    int sum = 0;
    for (char c = '1'; c <= '8'; ++c) sum += dist(b.find(c), GOAL.find(c));
    return sum;
}

int main() {
    string start;
    cin >> start;
    map<string, int> best{{start, 0}};
    priority_queue<tuple<int, int, string>> pq;  // 大根堆，所以 f 存负数
    pq.emplace(-h(start), 0, start);
    while (!pq.empty()) {
        auto [f, g, board] = pq.top();
        pq.pop();
        if (g > best[board]) continue;
        if (board == GOAL) {
            cout << g << '\n';
            return 0;
        }
        int z = board.find('0');
        for (int p = 0; p < 9; ++p) {
            if (dist(p, z) != 1) continue;
            string next = board;
            swap(next[p], next[z]);
            if (best.find(next) == best.end() || g + 1 < best[next]) {
                best[next] = g + 1;
                pq.emplace(-(g + 1 + h(next)), g + 1, next);
            }
        }
    }
}
