#include <iostream>
#include <list>
#include <memory>
#include <queue>
#include <set>
#include <string>

using std::shared_ptr;
using std::string;

struct SearchNode;
using NodePtr = shared_ptr<const SearchNode>;

struct SearchNode {
    string layout;
    NodePtr previous;
    unsigned priority;

    unsigned length() const { return previous ? previous->length() + 1 : 0; }
};

class Heuristic {
public:
    virtual ~Heuristic() = default;
    virtual unsigned operator()(const string& layout) const = 0;
};

class CityBlock : public Heuristic {
    string goal;
    static unsigned gap(unsigned a, unsigned b) { return a > b ? a - b : b - a; }

public:
    explicit CityBlock(string g) : goal(std::move(g)) {}
    unsigned operator()(const string& layout) const override {
        unsigned n = 0;
        for (char gem : goal) {
            if (gem == '0') continue;
            auto is = layout.find(gem), should = goal.find(gem);
            n += gap(is / 3, should / 3) + gap(is % 3, should % 3);
        }
        return n;
    }
};

class Searcher {
    struct ByPriority {
        bool operator()(const NodePtr& a, const NodePtr& b) const { return b->priority < a->priority; }
    };
    const Heuristic& guess;
    std::priority_queue<NodePtr, std::vector<NodePtr>, ByPriority> frontier;
    std::set<string> explored;

    static std::list<string> successors(const string& layout) {
        std::list<string> all;
        for (size_t a = 0; a < 9; ++a)
            for (size_t b : {a + 1, a + 3}) {
                if (b > 8 || (b == a + 1 && b % 3 == 0)) continue;
                if (layout[a] != '0' && layout[b] != '0') continue;
                all.push_front(layout);
                std::swap(all.front()[a], all.front()[b]);
            }
        return all;
    }

public:
    explicit Searcher(const Heuristic& h) : guess(h) {}

    NodePtr run(const string& from) {
        frontier.push(std::make_shared<SearchNode>(SearchNode{from, nullptr, 0}));
        while (!frontier.empty()) {
            NodePtr n = frontier.top();
            frontier.pop();
            if (guess(n->layout) == 0) return n;
            if (!explored.insert(n->layout).second) continue;
            const unsigned g = n->length() + 1;
            for (const string& s : successors(n->layout))
                frontier.push(std::make_shared<SearchNode>(SearchNode{s, n, g + guess(s)}));
        }
        throw std::runtime_error("no solution");
    }
};

int main() {
    string from;
    std::cin >> from;
    CityBlock h("135702684");
    std::cout << Searcher(h).run(from)->length() << std::endl;
}
