// 森林宝石（由上次的八数码作业改的）
#include <array>
#include <iostream>
#include <map>
#include <memory>
#include <queue>
using namespace std;

using Board = array<int, 9>;
const Board TARGET = {1, 3, 5, 7, 0, 2, 6, 8, 4};
// 每个数字应在的行和列
const int ROW[9] = {1, 0, 0, 0, 1, 2, 2, 2, 1};
const int COL[9] = {1, 0, 1, 2, 2, 2, 1, 0, 0};

struct State {
    Board b;
    int depth, value;
    shared_ptr<State> last;
    State(const Board& x, shared_ptr<State> p) : b(x), last(p) {
        depth = p ? p->depth + 1 : 0;
        value = depth;
        for (int i = 0; i < 9; i++)
            if (b[i] > 0) value += abs(ROW[b[i]] - i / 3) + abs(COL[b[i]] - i % 3);
    }
};
using Ptr = shared_ptr<State>;

int main() {
    string in;
    cin >> in;
    Board first;
    for (int i = 0; i < 9; i++) first[i] = in[i] - '0';
    auto later = [](const Ptr& a, const Ptr& b) { return a->value > b->value; };
    priority_queue<Ptr, vector<Ptr>, decltype(later)> open(later);
    map<Board, int> record;
    open.push(make_shared<State>(first, nullptr));
    record[first] = 0;
    while (!open.empty()) {
        Ptr cur = open.top();
        open.pop();
        if (record[cur->b] < cur->depth) continue;
        if (cur->b == TARGET) {
            cout << cur->depth << endl;
            break;
        }
        int z = 0;
        while (cur->b[z]) z++;
        for (int k = 8; k >= 0; k--) {
            if (abs(k / 3 - z / 3) + abs(k % 3 - z % 3) != 1) continue;
            Board t = cur->b;
            swap(t[k], t[z]);
            if (record.count(t) && record[t] <= cur->depth + 1) continue;
            record[t] = cur->depth + 1;
            open.push(make_shared<State>(t, cur));
        }
    }
    return 0;
}
