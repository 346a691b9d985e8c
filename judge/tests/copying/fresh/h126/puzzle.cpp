#include <map>
#include <queue>
#include <string>
#include <iostream>
using namespace std;

struct State { string board; int moves; int wrong; };

int misplaced(string board);

bool operator>(State l, State r) { return l.moves + l.wrong > r.moves + r.wrong; }

priority_queue<State, vector<State>, greater<State>> fringe;
map<string, bool> closed;

int main()
{
    State cur, son;
    cout << "请输入：";
    cin >> cur.board;
    cur.moves = 0;
    cur.wrong = misplaced(cur.board);
    fringe.push(cur);

    while (fringe.empty() == false)
    {
        cur = fringe.top();
        fringe.pop();
        if (cur.wrong == 0)
        {
            cout << "需要" << cur.moves << "步" << endl;
            break;
        }
        if (closed[cur.board] == true)
            continue;
        closed[cur.board] = true;

        // locate the blank
        int gap;
        for (gap = 0; gap < 9; gap++)
            if (cur.board[gap] == '0')
                break;
        son.moves = cur.moves + 1;

        if (gap > 2)
        {
            son.board = cur.board;
            son.board[gap] = son.board[gap - 3];
            son.board[gap - 3] = '0';
            son.wrong = misplaced(son.board);
            fringe.push(son);
        }
        if (gap < 6)
        {
            son.board = cur.board;
            son.board[gap] = son.board[gap + 3];
            son.board[gap + 3] = '0';
            son.wrong = misplaced(son.board);
            fringe.push(son);
        }
        if (gap != 0 && gap != 3 && gap != 6)
        {
            son.board = cur.board;
            son.board[gap] = son.board[gap - 1];
            son.board[gap - 1] = '0';
            son.wrong = misplaced(son.board);
            fringe.push(son);
        }
        if (gap != 2 && gap != 5 && gap != 8)
        {
            son.board = cur.board;
            son.board[gap] = son.board[gap + 1];
            son.board[gap + 1] = '0';
            son.wrong = misplaced(son.board);
            fringe.push(son);
        }
    }
    return 0;
}

int misplaced(string board)
{
    string goal = "135702684";
    int count = 0;
    for (int p = 0; p < 9; p++)
    {
        if (board[p] != goal[p] && board[p] != '0')
            count++;
    }
    return count;
}
