#pragma once
#include <deque>
#include <map>
#include <queue>
#include <vector>

// 通用 A* 模板。Space 需要提供 key_type、arity、apply、guess
template <class Space>
class AStar {
    using K = typename Space::key_type;
    struct Label {
        K key;
        unsigned g;
        bool dead;
    };
    using Ticket = std::pair<unsigned, std::size_t>;  // (f, labels 下标)

    const Space& space;
    std::deque<Label> labels;
    std::map<K, std::size_t> newest;
    std::priority_queue<Ticket, std::vector<Ticket>, std::greater<>> tickets;

public:
    struct NoPath {};

    explicit AStar(const Space& s) : space(s) {}

    AStar& seed(const K& key, unsigned g = 0) {
        if (auto hit = newest.find(key); hit != newest.end()) {
            Label& prior = labels[hit->second];
            if (prior.g <= g) return *this;
            prior.dead = true;
        }
        newest[key] = labels.size();
        tickets.emplace(g + space.guess(key), labels.size());
        labels.push_back({key, g, false});
        return *this;
    }

    unsigned until(const K& stop) {
        while (!tickets.empty()) {
            const Label& l = labels[tickets.top().second];
            tickets.pop();
            if (l.dead) continue;
            if (l.key == stop) return l.g;
            for (int op = 0; op < Space::arity; ++op)
                if (K k = l.key; space.apply(op, k)) seed(k, l.g + 1);
        }
        throw NoPath{};
    }

    std::size_t generated() const { return labels.size(); }
};
