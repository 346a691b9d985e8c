// 曼哈顿距离每步只变化±1，所以 f 要么不变要么 +2，用双端队列就能保持有序
#include <deque>
#include <iostream>
#include <string>
#include <unordered_set>
using namespace std;

const string want = "135702684";

struct Task {
    string board;
    short blank;
    short moved;
};

// 把 from 处的数字移到 to，是否离家更近
bool closer(char tile, int from, int to) {
    int home = want.find(tile);
    if (from / 3 == to / 3)
        return abs(to % 3 - home % 3) < abs(from % 3 - home % 3);
    return abs(to / 3 - home / 3) < abs(from / 3 - home / 3);
}

int solve(const string &s) {
    const int mask[9] = {0x00A, 0x015, 0x022, 0x051, 0x0AA, 0x114, 0x088, 0x150, 0x0A0};
    deque<Task> dq;
    unordered_set<string> over;
    over.reserve(1 << 15);
    dq.push_back(Task{s, (short)s.find('0'), 0});
    do {
        Task t = dq.front();
        dq.pop_front();
        if (t.board == want)
            return t.moved;
        if (!over.emplace(t.board).second)
            continue;
        for (int m = mask[t.blank]; m; m &= m - 1) {
            Task n = t;
            n.blank = __builtin_ctz(m);
            n.moved++;
            char tile = t.board[n.blank];
            n.board[t.blank] = tile;
            n.board[n.blank] = '0';
            if (closer(tile, n.blank, t.blank))
                dq.push_front(n);
            else
                dq.push_back(n);
        }
    } while (!dq.empty());
    return -1;
}

int main() {
    string s;
    while (cin >> s)
        cout << solve(s) << endl;
    return 0;
}
