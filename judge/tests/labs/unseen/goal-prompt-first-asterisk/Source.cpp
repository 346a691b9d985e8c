#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

struct Vertex
{
    std::string text;
    int g, h;
    std::shared_ptr<Vertex> up;
};
using Ptr = std::shared_ptr<Vertex>;

std::string readGrid(const char* label)
{
    std::cout << "Please input the " << label << " state (e.g. 1 2 * ...):" << std::endl;
    std::string text(9, ' ');
    for (auto& c : text) std::cin >> c;
    return text;
}

int main()
{
    const auto finish = readGrid("FINAL");
    const auto initial = readGrid("INITIAL");
    auto apart = [](int a, int b) { return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3); };
    auto worse = [](const Ptr& a, const Ptr& b) { return a->g + a->h > b->g + b->h; };
    std::vector<Ptr> heap;
    auto offer = [&](const std::string& text, Ptr up) {
        int h = 0;
        for (int i = 0; i < 9; i++)
            if (text[i] != '*') h += apart(i, finish.find(text[i]));
        heap.push_back(std::make_shared<Vertex>(Vertex{text, up ? up->g + 1 : 0, h, up}));
        std::push_heap(heap.begin(), heap.end(), worse);
    };

    std::unordered_set<std::string> closed;
    offer(initial, nullptr);
    while (!heap.empty() && heap.front()->text != finish)
    {
        std::pop_heap(heap.begin(), heap.end(), worse);
        Ptr v = heap.back();
        heap.pop_back();
        if (!closed.insert(v->text).second) continue;
        int blank = v->text.find('*');
        for (int i = 0; i < 9; i++)
        {
            if (apart(i, blank) != 1) continue;
            auto text = v->text;
            std::swap(text[i], text[blank]);
            offer(text, v);
        }
    }
    if (heap.empty())
    {
        std::cout << "There is no route between these states." << std::endl;
        return 0;
    }
    std::vector<Ptr> route;
    for (Ptr v = heap.front(); v; v = v->up) route.insert(route.begin(), v);
    for (auto& v : route)
        std::cout << v->text.substr(0, 3) << "    g = " << v->g << '\n'
                  << v->text.substr(3, 3) << "    h = " << v->h << '\n'
                  << v->text.substr(6, 3) << "    f = " << v->g + v->h << "\n\n";
    std::cout << "Closed list: " << closed.size() << "  Open list: " << heap.size() << std::endl;
}
