// Fault: l and r are not stopped at the ends of a row.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>

int main() {
    std::string first;
    for (char symbol; std::cin >> symbol;) first += symbol;
    std::unordered_map<std::string, std::string> way{{first, ""}};
    std::queue<std::string> todo({first});
    const int offset[] = {-3, 3, -1, 1};
    for (; !todo.empty() && !way.count("12345678x"); todo.pop()) {
        for (int k = 0; k < 4; k++) {
            std::string state = todo.front();
            int from = state.find('x'), to = from + offset[k];
            if (to < 0 || to > 8) continue;
            std::swap(state[from], state[to]);
            if (way.emplace(state, way[todo.front()] + "udlr"[k]).second) todo.push(state);
        }
    }
    std::cout << (way.count("12345678x") ? way["12345678x"] : "unsolvable") << '\n';
}
