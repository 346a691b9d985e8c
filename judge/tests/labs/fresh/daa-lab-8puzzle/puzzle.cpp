// Program to solve 8 puzzle using A star
#include <bits/stdc++.h>
using namespace std;
#define N 3
typedef vector<vector<int>> Mat;

struct Node
{
    Node *parent;
    Mat mat;
    int x, y, cost, level;
};

int row[] = {1, 0, -1, 0};
int col[] = {0, -1, 0, 1};

int calculateCost(Mat &m, Mat &final)
{
    int c = 0;
    for (int a = 0; a < N * N; a++)
        for (int b = 0; b < N * N; b++)
            if (m[a / N][a % N] && m[a / N][a % N] == final[b / N][b % N])
                c += abs(a / N - b / N) + abs(a % N - b % N);
    return c;
}

void printPath(Node *root)
{
    if (root == NULL)
        return;
    printPath(root->parent);
    for (auto &r : root->mat)
        printf("%d %d %d \n", r[0], r[1], r[2]);
    printf("\n");
}

void solve(Mat initial, int x, int y, Mat final)
{
    auto comp = [](Node *l, Node *r) { return l->cost + l->level > r->cost + r->level; };
    priority_queue<Node *, vector<Node *>, decltype(comp)> pq(comp);
    set<Mat> visited;
    pq.push(new Node{NULL, initial, x, y, calculateCost(initial, final), 0});
    while (!pq.empty())
    {
        Node *min = pq.top();
        pq.pop();
        if (min->cost == 0)
        {
            printPath(min);
            return;
        }
        if (!visited.insert(min->mat).second)
            continue;
        for (int i = 0; i < 4; i++)
        {
            int nx = min->x + row[i], ny = min->y + col[i];
            if (nx < 0 || nx >= N || ny < 0 || ny >= N)
                continue;
            Mat m = min->mat;
            swap(m[nx][ny], m[min->x][min->y]);
            pq.push(new Node{min, m, nx, ny, calculateCost(m, final), min->level + 1});
        }
    }
}

int main()
{
    Mat initial = {{2, 8, 3}, {1, 6, 4}, {7, 0, 5}};
    Mat final = {{1, 2, 3}, {8, 0, 4}, {7, 6, 5}};

    // position of blank in initial
    int x = 2, y = 1;

    solve(initial, x, y, final);
    return 0;
}
