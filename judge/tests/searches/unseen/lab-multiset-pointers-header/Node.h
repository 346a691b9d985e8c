#pragma once
#include <vector>
typedef std::vector<std::vector<int> > Matrix;

// 搜索树结点
class Node {
public:
    Matrix m;
    int g, h;
    Node* father;
    Node(const Matrix& mat, Node* fa);
    std::vector<Matrix> expand() const;
};

struct Cmp {
    bool operator()(const Node* a, const Node* b) const { return a->g + a->h < b->g + b->h; }
};
extern const Matrix TARGET;
