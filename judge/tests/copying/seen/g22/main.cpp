// With the Manhattan distance a move changes f by 0 or +2, never anything else.
// So the A* queue can be a deque: "+0" goes to the front, "+2" to the back.
#include <cassert>
#include <deque>
#include <iostream>
#include <string_view>
#include <unordered_set>

constexpr std::string_view target{"135702684"};

struct Trail
{
    std::string tiles;
    int detours;
};

static auto row_of(std::size_t i) -> int { return static_cast<int>(i / 3); }
static auto col_of(std::size_t i) -> int { return static_cast<int>(i % 3); }

static auto straight_line(std::string_view tiles) -> int
{
    auto n = 0;
    for (auto i = tiles.find_first_not_of('0'); i != tiles.npos; i = tiles.find_first_not_of('0', i + 1))
    {
        auto const j = target.find(tiles[i]);
        n += std::abs(row_of(i) - row_of(j));
        n += std::abs(col_of(i) - col_of(j));
    }
    return n;
}

static auto fewest_detours(std::string const& from) -> int
{
    auto line = std::deque<Trail>{{from, 0}};
    auto spent = std::unordered_set<std::string>{};

    while (line.front().tiles != target)
    {
        auto const here = std::move(line.front());
        line.pop_front();

        if (spent.insert(here.tiles).second)
        {
            auto const before = straight_line(here.tiles);
            auto const gap = here.tiles.find('0');
            for (std::size_t i = 0; i != 9; ++i)
            {
                auto const dr = row_of(i) - row_of(gap);
                auto const dc = col_of(i) - col_of(gap);
                if (dr * dr + dc * dc != 1) { continue; }

                auto there = here;
                std::swap(there.tiles.at(i), there.tiles.at(gap));
                if (straight_line(there.tiles) < before)
                {
                    line.push_front(there);
                }
                else
                {
                    ++there.detours;
                    line.push_back(there);
                }
            }
        }
        assert(!line.empty() && "the board was promised to be solvable");
    }
    return line.front().detours;
}

auto main() -> int
{
    auto from = std::string{};
    std::cin >> from;
    std::cout << straight_line(from) + 2 * fewest_detours(from) << '\n';
}
