// AI practical no. 3
#include <bits/stdc++.h>
using namespace std;
#define N 3
typedef vector<vector<int>> Mat;
struct Node { Node *parent; Mat mat; int x, y, cost, level; };
struct comp { bool operator()(Node *a, Node *b) { return a->cost + a->level > b->cost + b->level; } };
int gr[9], gc[9];
int calculateCost(Mat &m)
{
    int c = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (m[i][j]) c += abs(i - gr[m[i][j]]) + abs(j - gc[m[i][j]]);
    return c;
}
void printPath(Node *r)
{
    if (!r) return;
    printPath(r->parent);
    for (auto &row : r->mat) { for (int v : row) printf("%d ", v); printf("\n"); }
    printf("\n");
}
void solve(Mat initial, int x, int y, Mat final)
{
    for (int i = 0; i < 9; i++) gr[final[i / 3][i % 3]] = i / 3, gc[final[i / 3][i % 3]] = i % 3;
    int row[] = {1, 0, -1, 0}, col[] = {0, -1, 0, 1};
    priority_queue<Node *, vector<Node *>, comp> pq;
    set<Mat> vis;
    pq.push(new Node{NULL, initial, x, y, calculateCost(initial), 0});
    while (!pq.empty())
    {
        Node *m = pq.top(); pq.pop();
        if (m->cost == 0) { printPath(m); return; }
        if (!vis.insert(m->mat).second) continue;
        for (int i = 0; i < 4; i++)
        {
            int a = m->x + row[i], b = m->y + col[i];
            if (a < 0 || a >= N || b < 0 || b >= N) continue;
            Mat t = m->mat;
            swap(t[a][b], t[m->x][m->y]);
            pq.push(new Node{m, t, a, b, calculateCost(t), m->level + 1});
        }
    }
}
int main()
{
    Mat initial = {{1, 2, 3}, {0, 4, 6}, {7, 5, 8}};
    Mat final = {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}};
    // position of blank in initial
    int x = 1, y = 0;
    solve(initial, x, y, final);
    return 0;
}
