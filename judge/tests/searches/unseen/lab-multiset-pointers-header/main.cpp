#include <iostream>
#include <map>
#include <set>
#include "Node.h"
using namespace std;

int main() {
    Matrix s(3, vector<int>(3));
    cout << "请输入初始矩阵（空格分隔，0表示空位）：" << endl;
    for (auto& row : s)
        for (int& v : row) cin >> v;
    if (!cin) { cout << "输入有误" << endl; return 1; }

    multiset<Node*, Cmp> openTable;
    map<Matrix, multiset<Node*, Cmp>::iterator> inOpen;
    set<Matrix> closeTable;
    inOpen[s] = openTable.insert(new Node(s, nullptr));
    while (!openTable.empty()) {
        Node* best = *openTable.begin();
        openTable.erase(openTable.begin());
        inOpen.erase(best->m);
        if (best->m == TARGET) {
            cout << "搜索成功！" << endl << "移动步数：" << best->g << endl;
            return 0;
        }
        closeTable.insert(best->m);
        for (const Matrix& t : best->expand()) {
            if (closeTable.count(t)) continue;
            auto old = inOpen.find(t);
            if (old != inOpen.end()) {
                Node* p = *old->second;
                if (p->g <= best->g + 1) continue;
                openTable.erase(old->second);  // 新路径更短，删掉旧结点
                delete p;
            }
            inOpen[t] = openTable.insert(new Node(t, best));
        }
    }
    cout << "无解" << endl;
}
