// Forest gems - A* with an ordered set as the open list (so decrease-key is erase + insert)
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace {

using Tiles = std::array<int, 9>;
constexpr Tiles kGoal{1, 3, 5, 7, 0, 2, 6, 8, 4};

int indexOf(const Tiles& tiles, int value)
{
    return static_cast<int>(std::find(tiles.begin(), tiles.end(), value) - tiles.begin());
}

int cellDistance(int a, int b)
{
    return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3);
}

int heuristic(const Tiles& tiles)
{
    int sum = 0;
    for (int value = 1; value <= 8; ++value)
        sum += cellDistance(indexOf(tiles, value), indexOf(kGoal, value));
    return sum;
}

std::vector<Tiles> successors(const Tiles& tiles)
{
    std::vector<Tiles> result;
    const int hole = indexOf(tiles, 0);
    auto add = [&](int cell) {
        result.push_back(tiles);
        std::swap(result.back()[hole], result.back()[cell]);
    };
    if (hole / 3 > 0) add(hole - 3);
    if (hole / 3 < 2) add(hole + 3);
    if (hole % 3 > 0) add(hole - 1);
    if (hole % 3 < 2) add(hole + 1);
    return result;
}

std::optional<int> shortestPath(const Tiles& start)
{
    std::map<Tiles, int> gScore{{start, 0}};
    std::set<std::pair<int, Tiles>> open{{heuristic(start), start}};

    while (!open.empty()) {
        const Tiles current = open.begin()->second;
        open.erase(open.begin());
        if (current == kGoal)
            return gScore.at(current);

        const int tentative = gScore.at(current) + 1;
        for (const auto& next : successors(current)) {
            const int h = heuristic(next);
            auto [it, fresh] = gScore.try_emplace(next, tentative);
            if (!fresh) {
                if (it->second <= tentative)
                    continue;
                open.erase({it->second + h, next});
                it->second = tentative;
            }
            open.emplace(tentative + h, next);
        }
    }
    return std::nullopt;
}

}  // namespace

int main()
{
    Tiles start{};
    for (int& tile : start) {
        char c;
        std::cin >> c;
        tile = c - '0';
    }
    std::cout << shortestPath(start).value_or(-1) << '\n';
}
