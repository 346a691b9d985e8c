// Fault: breadth-first search that never notices a board it has seen before.
#include <cstdio>
#include <deque>
#include <utility>

struct State {
    int tile[9], blank, steps;
};

int main() {
    State first{};
    for (int i = 0; i < 9; i++) {
        char symbol[2];
        if (std::scanf("%1s", symbol) != 1) return 1;
        if (*symbol == 'x') first.blank = i;
        first.tile[i] = *symbol == 'x' ? 9 : *symbol - '0';
    }
    std::deque<State> all{first};
    // The cap holds it under about 500 MB when it is run without the judge.
    for (std::size_t n = 0; all.size() < 10000000; n++) {
        State s = all[n];
        int placed = 0;
        while (placed < 9 && s.tile[placed] == placed + 1) placed++;
        if (placed == 9) return std::printf("%d\n", s.steps), 0;
        for (int to : {s.blank - 3, s.blank + 3, s.blank - 1, s.blank + 1}) {
            if (to < 0 || to > 8 || (to / 3 != s.blank / 3 && to % 3 != s.blank % 3)) continue;
            State t = s;
            std::swap(t.tile[s.blank], t.tile[to]);
            t.blank = to, t.steps++;
            all.push_back(t);
        }
    }
    std::puts("-1");
}
