/*
 * 八数码问题 A*算法
 * open表用multimap按f排序，所有结点放在pool里
 */
#include <iostream>
#include <string>
#include <vector>
#include <map>
#include <stack>
#include <cmath>
using namespace std;

//#define SHOW_PATH

enum Direction { UP, DOWN, LEFT, RIGHT };

struct Record {
    string code;
    int G, H;
    int pre;        //父结点下标
    bool inClose;
};

class EightDigit {
public:
    EightDigit(string s, string t) : src(s), dst(t), ansId(-1) {}
    bool CanSolve();
    void Solve();
    int GetStep();
    void ShowPath();
private:
    int Inversion(const string &s);
    int CalH(const string &s);
    bool Move(string &s, Direction d);
    void AddRecord(const string &s, int g, int pre);

    string src, dst;
    int ansId;
    vector<Record> pool;
    map<string, int> id;
    multimap<int, int> open;
};

//逆序数
int EightDigit::Inversion(const string &s) {
    int num = 0;
    for (int i = 1; i < 9; i++) {
        for (int j = 0; j < i; j++) {
            if (s[i] != '0' && s[j] > s[i]) num++;
        }
    }
    return num;
}

//奇偶性相同才有解
bool EightDigit::CanSolve() {
    return Inversion(src) % 2 == Inversion(dst) % 2;
}

int EightDigit::CalH(const string &s) {
    int h = 0;
    for (int i = 0; i < 9; i++) {
        if (s[i] == '0') continue;
        for (int j = 0; j < 9; j++) {
            if (dst[j] == s[i]) {
                h += abs(i / 3 - j / 3);
                h += abs(i % 3 - j % 3);
                break;
            }
        }
    }
    return h;
}

bool EightDigit::Move(string &s, Direction d) {
    int p = s.find('0');
    int row = p / 3, col = p % 3;
    switch (d) {
        case UP:    row--; break;
        case DOWN:  row++; break;
        case LEFT:  col--; break;
        case RIGHT: col++; break;
    }
    if (row == -1 || row == 3 || col == -1 || col == 3) return false;
    swap(s[p], s[row * 3 + col]);
    return true;
}

void EightDigit::AddRecord(const string &s, int g, int pre) {
    Record r;
    r.code = s;
    r.G = g;
    r.H = CalH(s);
    r.pre = pre;
    r.inClose = false;
    id[s] = pool.size();
    pool.push_back(r);
    open.insert(make_pair(r.G + r.H, id[s]));
}

void EightDigit::Solve() {
    AddRecord(src, 0, -1);
    while (!open.empty()) {
        int cur = open.begin()->second;
        open.erase(open.begin());
        if (pool[cur].inClose) continue;
        pool[cur].inClose = true;
        if (pool[cur].code == dst) {
            ansId = cur;
            return;
        }
        for (int d = UP; d <= RIGHT; d++) {
            string s = pool[cur].code;
            if (!Move(s, (Direction)d)) continue;
            int g = pool[cur].G + 1;
            if (id.count(s) == 0) {
                //情况1：新结点
                AddRecord(s, g, cur);
            } else {
                //情况2：已有，看是否更优
                Record &old = pool[id[s]];
                if (g < old.G) {
                    old.G = g;
                    old.pre = cur;
                    open.insert(make_pair(old.G + old.H, id[s]));
                }
            }
        }
    }
}

int EightDigit::GetStep() {
    return ansId < 0 ? -1 : pool[ansId].G;
}

void EightDigit::ShowPath() {
    stack<string> st;
    for (int i = ansId; i != -1; i = pool[i].pre) st.push(pool[i].code);
    while (!st.empty()) {
        for (int i = 0; i < 9; i += 3) cout << st.top().substr(i, 3) << endl;
        cout << endl;
        st.pop();
    }
}

int main() {
    string s;
    cin >> s;
    EightDigit game(s, "135702684");
    if (game.CanSolve()) game.Solve();
    cout << game.GetStep() << endl;
#ifdef SHOW_PATH
    game.ShowPath();
#endif
    return 0;
}
