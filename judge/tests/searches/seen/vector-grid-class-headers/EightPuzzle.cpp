#include "EightPuzzle.h"
#include <algorithm>
#include <iostream>

EightPuzzle::~EightPuzzle() {
    for (auto& kv : all) delete kv.second;
}

int EightPuzzle::calcH(const Grid& a) {
    int wrong = 0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            if (a[i][j] != 0 && a[i][j] != target[i][j]) wrong++;
    return wrong;
}

void EightPuzzle::relax(const Grid& a, Node* from) {
    int g = from ? from->g + 1 : 0;
    Node*& p = all[a];
    if (p == nullptr) p = new Node{a, g, calcH(a), false, from};
    else if (g < p->g) { p->g = g; p->parent = from; }   // 修改父指针
    else return;
    if (!p->inOpen) { p->inOpen = true; openList.push_back(p); }
}

Node* EightPuzzle::solve(const Grid& start) {
    relax(start, nullptr);
    while (!openList.empty()) {
        auto it = min_element(openList.begin(), openList.end(),
            [](Node* a, Node* b) { return a->g + a->h < b->g + b->h; });
        Node* best = *it;
        openList.erase(it);
        best->inOpen = false;
        if (best->grid == target) return best;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++) {
                if (best->grid[i][j] != 0) continue;
                if (i > 0) { Grid t = best->grid; swap(t[i][j], t[i - 1][j]); relax(t, best); }
                if (i < 2) { Grid t = best->grid; swap(t[i][j], t[i + 1][j]); relax(t, best); }
                if (j > 0) { Grid t = best->grid; swap(t[i][j], t[i][j - 1]); relax(t, best); }
                if (j < 2) { Grid t = best->grid; swap(t[i][j], t[i][j + 1]); relax(t, best); }
            }
    }
    return nullptr;
}

void EightPuzzle::printPath(Node* p) {
    if (p->parent) printPath(p->parent);
    for (auto& row : p->grid) cout << row[0] << " " << row[1] << " " << row[2] << endl;
    cout << endl;
}
