#include <iostream>
#include <string>
#include <vector>
#include <map>
#include <unordered_map>
#include <cstdlib>
using namespace std;

class EightPuzzle {
public:
    explicit EightPuzzle(const string& s) : origin(s) {}

    void search() {
        multimap<int, string> open;
        open.insert({heuristic(origin), origin});
        level[origin] = 0;
        int round = 0;
        while (!open.empty()) {
            int f = open.begin()->first;
            string s = open.begin()->second;
            open.erase(open.begin());
            if (f != level[s] + heuristic(s)) continue;
            if (++round <= 6) {     // 太多了刷屏，只看前几个
                cout << "[expand " << round << "] f=" << f << " open=" << open.size() << "\n";
                draw(s);
            }
            if (s == target) {
                cout << "\n======== Best path ========\n";
                trace(s);
                cout << "Expanded: " << round << ", Moves: " << level[s] << endl;
                return;
            }
            int star = s.find('*');
            for (int i = 1; i < 9; i += 2) {
                int r = star / 3 + i / 3 - 1, c = star % 3 + i % 3 - 1;
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                string t = s;
                swap(t[star], t[r * 3 + c]);
                int g = level[s] + 1;
                if (level.count(t) && level[t] <= g) continue;
                level[t] = g;
                father[t] = s;
                open.insert({g + heuristic(t), t});
            }
        }
        cout << "Unsolvable" << endl;
    }

private:
    const string target = "1238*4765";
    string origin;
    unordered_map<string, int> level;
    unordered_map<string, string> father;

    int heuristic(const string& s) const {
        int h = 0;
        for (char ch = '1'; ch <= '8'; ch++) {
            div_t a = div((int)s.find(ch), 3), b = div((int)target.find(ch), 3);
            h += abs(a.quot - b.quot) + abs(a.rem - b.rem);
        }
        return h;
    }
    void draw(const string& s) const {
        for (int i = 0; i < 9; i += 3) cout << "  " << s[i] << ' ' << s[i + 1] << ' ' << s[i + 2] << "\n";
    }
    void trace(const string& s) {
        if (s != origin) {
            trace(father[s]);
            cout << "    |\n    v\n";
        }
        draw(s);
    }
};

int main() {
    string s = "2831647*5";
    char yn;
    cout << "Use the default puzzle? (y/n) ";
    cin >> yn;
    if (yn == 'n' || yn == 'N') {
        cout << "Enter 3 rows, * for the blank:\n";
        for (char& ch : s) cin >> ch;
    }
    EightPuzzle(s).search();
    return 0;
}
