#include <iostream>
#include "EightPuzzle.h"

int main() {
    Grid start(3, vector<int>(3));
    cout << "请输入初始状态(0代表空格):" << endl;
    for (int i = 0; i < 9; i++) cin >> start[i / 3][i % 3];
    Grid target = {{1, 3, 5}, {7, 0, 2}, {6, 8, 4}};
    EightPuzzle game(target);
    Node* r = game.solve(start);
    if (!r) { cout << "无解" << endl; return 0; }
    game.printPath(r);
    cout << "最少步数: " << r->g << endl;
    return 0;
}
