// One breadth-first search outwards from the goal answers every board.
#include <bits/stdc++.h>
using namespace std;

const string GOAL = "12345678x";
const string LETTERS = "udlr";

// Moves the blank, unless that would take it off the board.
bool slide(string& board, int direction) {
    int blank = board.find('x');
    bool legal[] = {blank > 2, blank < 6, blank % 3 > 0, blank % 3 < 2};
    int targets[] = {blank - 3, blank + 3, blank - 1, blank + 1};
    if (legal[direction]) swap(board[blank], board[targets[direction]]);
    return legal[direction];
}

int main() {
    unordered_map<string, int> towards_goal{{GOAL, -1}};
    for (deque<string> layer{GOAL}; !layer.empty(); layer.pop_front()) {
        for (int direction = 0; direction < 4; direction++) {
            string next = layer.front();
            if (slide(next, direction) && towards_goal.emplace(next, direction ^ 1).second)
                layer.push_back(next);
        }
    }
    for (string board; getline(cin, board); cout << '\n') {
        board.erase(remove(board.begin(), board.end(), ' '), board.end());
        if (!towards_goal.count(board)) cout << "unsolvable";
        else for (; board != GOAL; slide(board, towards_goal[board])) cout << LETTERS[towards_goal[board]];
    }
}
