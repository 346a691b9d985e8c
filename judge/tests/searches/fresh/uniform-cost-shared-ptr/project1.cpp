// Project 1 - Uniform Cost Search
#include <array>
#include <iostream>
#include <memory>
#include <set>
using std::cin; using std::cout; using std::endl;

struct SearchNode {
    std::shared_ptr<SearchNode> parent;
    double pathCost = 0;
    std::array<short, 9> state;
};
typedef std::shared_ptr<SearchNode> NodePtr;
struct Cheaper {
    bool operator()(const NodePtr &a, const NodePtr &b) const { return a->pathCost < b->pathCost; }
};

class Problem {
    std::multiset<NodePtr, Cheaper> nodes;
    std::set<std::array<short, 9>> explored;
    unsigned maxQueueSize = 0; // for the report
  public:
    bool goalTest(NodePtr n) {
        for (int i = 0; i < 8; ++i) { if (n->state.at(i) != i + 1) { return false; } }
        return true;
    }
    void applyOperator(NodePtr n, int from, int to) {
        NodePtr child = std::make_shared<SearchNode>(*n);
        std::swap(child->state.at(from), child->state.at(to));
        child->parent = n;
        child->pathCost += 1;
        if (explored.count(child->state) == 0) { nodes.insert(child); }
    }
    int generalSearch(NodePtr root) {
        nodes.insert(root);
        while (!nodes.empty()) {
            if (nodes.size() > maxQueueSize) maxQueueSize = nodes.size();
            NodePtr n = *nodes.begin();
            nodes.erase(nodes.begin());
            if (goalTest(n)) return n->pathCost;
            if (!explored.insert(n->state).second) continue;
            int b = 0;
            while (n->state.at(b) != 0) ++b;
            if (b > 2) applyOperator(n, b, b - 3);
            if (b < 6) applyOperator(n, b, b + 3);
            if (b % 3 != 0) applyOperator(n, b, b - 1);
            if (b % 3 != 2) applyOperator(n, b, b + 1);
        }
        return -1;
    }
};

int main() {
    NodePtr root(new SearchNode);
    for (auto &t : root->state) cin >> t;
    Problem p;
    cout << p.generalSearch(root) << endl;
}
