#include <iostream>
#include <vector>
#include <set>
#include <map>
#include <string>

using namespace std;

typedef vector<vector<int> > Matrix;

Matrix toMatrix(const string &str)
{
    Matrix m(3, vector<int>(3));
    for (int k = 0; k < 9; ++k)
        m[k / 3][k % 3] = str[k] - '0';
    return m;
}

pair<int, int> position(const Matrix &m, int value)
{
    for (int r = 0; r < 3; ++r)
        for (int c = 0; c < 3; ++c)
            if (m[r][c] == value)
                return make_pair(r, c);
    return make_pair(-1, -1);
}

// 九个格子的曼哈顿距离之和
int heuristic(const Matrix &m, const Matrix &dest)
{
    int d = 0;
    for (int v = 0; v <= 8; ++v)
    {
        pair<int, int> p = position(m, v), q = position(dest, v);
        d += abs(p.first - q.first) + abs(p.second - q.second);
    }
    return d;
}

int main()
{
    string input;
    getline(cin, input);
    Matrix src = toMatrix(input);
    Matrix dest = toMatrix("135702684");
    int rowStep[] = {0, 0, -1, 1};
    int colStep[] = {-1, 1, 0, 0};

    // priority_queue 不能删除元素，这里用 set 当优先队列
    set<pair<int, Matrix> > open;
    map<Matrix, int> gValue;
    gValue[src] = 0;
    open.insert(make_pair(heuristic(src, dest), src));

    while (!open.empty())
    {
        Matrix current = open.begin()->second;
        open.erase(open.begin());
        int g = gValue[current];
        if (current == dest)
        {
            cout << g << endl;
            break;
        }
        pair<int, int> blank = position(current, 0);
        for (int k = 0; k < 4; ++k)
        {
            int r = blank.first + rowStep[k];
            int c = blank.second + colStep[k];
            if (r >= 0 && r < 3 && c >= 0 && c < 3)
            {
                Matrix child = current;
                swap(child[r][c], child[blank.first][blank.second]);
                int h = heuristic(child, dest);
                map<Matrix, int>::iterator it = gValue.find(child);
                if (it != gValue.end())
                {
                    if (it->second <= g + 1)
                        continue;
                    open.erase(make_pair(it->second + h, child)); // 删掉旧记录
                }
                gValue[child] = g + 1;
                open.insert(make_pair(g + 1 + h, child));
            }
        }
    }
    return 0;
}
