/*
 * 题目：森林宝石
 * 算法：A*搜索，f = g + h
 */
#include <iostream>
#include <string>
#include <queue>
#include <vector>
#include <unordered_set>
using namespace std;

struct Node {
    string state;   //当前状态
    int g, h;
    Node* parent;   //父结点，用来输出路径
    Node(string s, int g, int h, Node* p) : state(s), g(g), h(h), parent(p) {}
};

struct cmp {
    bool operator()(Node* a, Node* b) {
        return a->g + a->h > b->g + b->h;
    }
};

string target = "135702684";

//计算启发值
int calcH(string s) {
    int h = 0;
    for (int i = 0; i < 9; i++) {
        if (s[i] == '0') continue;
        for (int j = 0; j < 9; j++) {
            if (target[j] == s[i]) {
                h += abs(i / 3 - j / 3);
                h += abs(i % 3 - j % 3);
                break;
            }
        }
    }
    return h;
}

//递归打印路径
void printPath(Node* p) {
    if (p == NULL) return;
    printPath(p->parent);
    cout << "第" << p->g << "步:" << endl;
    for (int i = 0; i < 9; i += 3)
        cout << p->state.substr(i, 3) << endl;
}

//得到空格可以去的位置
vector<int> getMoves(int pos) {
    vector<int> v;
    if (pos - 3 >= 0) v.push_back(pos - 3);
    if (pos + 3 < 9) v.push_back(pos + 3);
    if (pos % 3 > 0) v.push_back(pos - 1);
    if (pos % 3 < 2) v.push_back(pos + 1);
    return v;
}

Node* AStar(string start) {
    priority_queue<Node*, vector<Node*>, cmp> openList;
    unordered_set<string> seen;
    openList.push(new Node(start, 0, calcH(start), NULL));
    seen.insert(start);
    while (!openList.empty()) {
        Node* cur = openList.top();
        openList.pop();
        if (cur->state == target) {
            return cur;
        }
        int pos = cur->state.find('0');
        vector<int> moves = getMoves(pos);
        for (size_t i = 0; i < moves.size(); i++) {
            string t = cur->state;
            t[pos] = t[moves[i]];
            t[moves[i]] = '0';
            if (seen.count(t) == 0) {   //去重
                seen.insert(t);
                openList.push(new Node(t, cur->g + 1, calcH(t), cur));
            }
        }
    }
    return NULL;
}

int main() {
    string start;
    cin >> start;
    Node* ans = AStar(start);
    if (ans != NULL) {
        //printPath(ans);
        cout << ans->g << endl;
    }
    return 0;
}
