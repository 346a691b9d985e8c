// 人工智能实验：A*算法求解森林宝石
#include <iostream>
#include <vector>
#include <algorithm>
#include <cmath>
using namespace std;

struct Node
{
    int state[3][3];
    int depth;      // g(n)
    int value;      // f(n)
    Node *parent;
};

int Target[3][3] = {{1, 3, 5}, {7, 0, 2}, {6, 8, 4}};
vector<Node *> openList;
vector<Node *> closeList;

// 判断两个状态是否相同
bool isEqual(int a[3][3], int b[3][3])
{
    for (int i = 0; i < 3; i++)
    {
        for (int j = 0; j < 3; j++)
        {
            if (a[i][j] != b[i][j])
                return false;
        }
    }
    return true;
}

// 不在位的个数
int countWrong(Node *p)
{
    int count = 0;
    for (int i = 0; i < 3; i++)
    {
        for (int j = 0; j < 3; j++)
        {
            if (p->state[i][j] != 0 && p->state[i][j] != Target[i][j])
                count++;
        }
    }
    return count;
}

// 在表中查找
Node *findNode(vector<Node *> &list, Node *p)
{
    for (size_t i = 0; i < list.size(); i++)
    {
        if (isEqual(list[i]->state, p->state))
            return list[i];
    }
    return NULL;
}

bool cmp(Node *a, Node *b)
{
    return a->value > b->value;
}

// 输出路径（提交时不用）
void printPath(Node *p)
{
    if (p == NULL)
        return;
    printPath(p->parent);
    cout << "第" << p->depth << "步" << endl;
    for (int i = 0; i < 3; i++)
    {
        cout << p->state[i][0] << " " << p->state[i][1] << " " << p->state[i][2] << endl;
    }
}

void makeChild(Node *p, int row, int col, int newRow, int newCol)
{
    Node *child = new Node(*p);
    child->state[row][col] = p->state[newRow][newCol];
    child->state[newRow][newCol] = 0;
    child->parent = p;
    child->depth = p->depth + 1;
    child->value = child->depth + countWrong(child);
    if (findNode(closeList, child) != NULL)
    {
        delete child;
        return;
    }
    Node *old = findNode(openList, child);
    if (old == NULL)
    {
        openList.push_back(child);
    }
    else
    {
        if (child->depth < old->depth)
            *old = *child;
        delete child;
    }
}

void expand(Node *p)
{
    int row = 0, col = 0;
    for (int k = 0; k < 9; k++)
    {
        if (p->state[k / 3][k % 3] == 0)
        {
            row = k / 3;
            col = k % 3;
        }
    }
    if (row > 0) makeChild(p, row, col, row - 1, col);
    if (row < 2) makeChild(p, row, col, row + 1, col);
    if (col > 0) makeChild(p, row, col, row, col - 1);
    if (col < 2) makeChild(p, row, col, row, col + 1);
}

int main()
{
    Node *start = new Node();
    for (int k = 0; k < 9; k++)
    {
        char c;
        cin >> c;
        start->state[k / 3][k % 3] = c - '0';
    }
    openList.push_back(start);
    while (!openList.empty())
    {
        Node *best = openList.back();
        openList.pop_back();
        if (isEqual(best->state, Target))
        {
            // printPath(best);
            cout << best->depth << endl;
            break;
        }
        closeList.push_back(best);
        expand(best);
        sort(openList.begin(), openList.end(), cmp);
    }
    return 0;
}
