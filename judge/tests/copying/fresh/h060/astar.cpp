#include <iostream>
#include <queue>
#include <unordered_set>
using namespace std;

string target = "135702684";
int nb[9][5] = {{1,3,-1},{0,2,4,-1},{1,5,-1},{0,4,6,-1},{1,3,5,7,-1},{2,4,8,-1},{3,7,-1},{4,6,8,-1},{5,7,-1}};

struct Node {
    string s;
    int g, f;
    Node(string s, int g) : s(s), g(g), f(g) {
        for (int i = 0; i < 9; ++i) {
            int p = s.find(target[i]);
            if (i != 4) f += abs(p / 3 - i / 3) + abs(p % 3 - i % 3);
        }
    }
    bool operator<(const Node& b) const { return f > b.f; }
};

int main() {
    string in;
    cin >> in;
    priority_queue<Node> open;
    unordered_set<string> closed;
    open.push(Node(in, 0));
    while (open.top().s != target) {
        Node n = open.top();
        open.pop();
        if (closed.count(n.s)) continue;
        closed.insert(n.s);
        int z = n.s.find('0');
        for (int* p = nb[z]; *p != -1; ++p) {
            swap(n.s[z], n.s[*p]);
            if (!closed.count(n.s)) open.push(Node(n.s, n.g + 1));
            swap(n.s[z], n.s[*p]);
        }
    }
    cout << open.top().g;
}
