#include "Node.h"
#include <cstdlib>
const Matrix TARGET = {{1, 3, 5}, {7, 0, 2}, {6, 8, 4}};

Node::Node(const Matrix& mat, Node* fa) : m(mat), g(fa ? fa->g + 1 : 0), h(0), father(fa) {
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            for (int p = 0; p < 3; p++)
                for (int q = 0; q < 3; q++)
                    if (m[i][j] != 0 && m[i][j] == TARGET[p][q]) h += abs(i - p) + abs(j - q);
}

std::vector<Matrix> Node::expand() const {
    std::vector<Matrix> r;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) {
            if (m[i][j] != 0) continue;
            if (j > 0) { r.push_back(m); std::swap(r.back()[i][j], r.back()[i][j - 1]); }
            if (j < 2) { r.push_back(m); std::swap(r.back()[i][j], r.back()[i][j + 1]); }
            if (i > 0) { r.push_back(m); std::swap(r.back()[i][j], r.back()[i - 1][j]); }
            if (i < 2) { r.push_back(m); std::swap(r.back()[i][j], r.back()[i + 1][j]); }
        }
    return r;
}
