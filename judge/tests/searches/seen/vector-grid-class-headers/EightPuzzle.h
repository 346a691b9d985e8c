#pragma once
#include <map>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;

struct Node {
    Grid grid;
    int g, h;
    bool inOpen;
    Node* parent;
};

class EightPuzzle {
public:
    EightPuzzle(const Grid& t) : target(t) {}
    ~EightPuzzle();
    Node* solve(const Grid& start);
    void printPath(Node* p);
private:
    int calcH(const Grid& a);
    void relax(const Grid& a, Node* from);
    Grid target;
    vector<Node*> openList;
    map<Grid, Node*> all;   // 所有生成过的结点
};
