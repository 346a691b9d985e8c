#include <iostream>
#include <cstring>
#include <cstdlib>
#include <queue>
using namespace std;

const int N = 362880;
const int HASH[9] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
struct Node
{
    short maze[9];
    int pos, g, h, code;
};
struct cmp
{
    bool operator()(const Node &a, const Node &b)
    {
        if (a.g + a.h != b.g + b.h) return a.g + a.h > b.g + b.h;
        return a.h > b.h;
    }
};
int G[N], pre[N];
char act[N];

int calc(Node &n)   // 求 code 和 h，返回逆序数
{
    int inv = 0;
    n.code = n.h = 0;
    for (int i = 0; i < 9; i++)
    {
        int k = 0;
        for (int j = 0; j < i; j++)
            if (n.maze[j] > n.maze[i]) k++, inv += n.maze[j] != 9;
        n.code += k * HASH[i];
        int v = n.maze[i] - 1;
        if (v != 8) n.h += abs(v / 3 - i / 3) + abs(v % 3 - i % 3);
    }
    return inv;
}
void print(int c)
{
    if (pre[c] == -1) return;
    print(pre[c]);
    cout << act[c];
}
void Astar(Node s)
{
    memset(G, 0x3f, sizeof(G));
    priority_queue<Node, vector<Node>, cmp> Q;
    G[s.code] = 0;
    pre[s.code] = -1;
    if (s.code == 0) return;
    Q.push(s);
    int off[4] = {1, -1, 3, -3};
    while (!Q.empty())
    {
        Node u = Q.top();
        Q.pop();
        if (u.g > G[u.code]) continue;
        for (int i = 0; i < 4; i++)
        {
            Node v = u;
            v.pos += off[i];
            if (v.pos < 0 || v.pos > 8 || (i < 2 && v.pos / 3 != u.pos / 3)) continue;
            swap(v.maze[u.pos], v.maze[v.pos]);
            v.g++;
            calc(v);
            if (v.g >= G[v.code]) continue;
            G[v.code] = v.g;
            pre[v.code] = u.code;
            act[v.code] = "rldu"[i];
            if (v.code == 0) return;
            Q.push(v);
        }
    }
}
int main()
{
    Node s;
    for (int i = 0; i < 9; i++)
    {
        char c;
        cin >> c;
        if (c == 'x') s.maze[i] = 9, s.pos = i;
        else s.maze[i] = c - '0';
    }
    s.g = 0;
    if (calc(s) % 2) cout << "unsolvable";
    else Astar(s), print(0);
    cout << endl;
    return 0;
}
