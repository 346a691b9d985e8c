// f is a small integer, so the priority queue is just an array of stacks.
#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using Tiles = std::array<unsigned char, 9>;
struct Record {
    Tiles tiles;
    int blank, g, h, parent;
    char move;
};

static int away(int tile, int at) { return std::abs(tile / 3 - at / 3) + std::abs(tile % 3 - at % 3); }

int main() {
    std::string line;
    std::cin >> line;
    Record root{};
    root.parent = -1;
    for (int i = 0; i < 9; i++) {
        root.tiles[i] = line[i] - '0';
        if (root.tiles[i] == 0) root.blank = i;
        else root.h += away(root.tiles[i], i);
    }
    std::vector<Record> pool{root};
    std::vector<std::vector<int>> bucket(80);
    std::map<Tiles, int> bestG{{root.tiles, 0}};
    bucket[root.h].push_back(0);
    for (int f = root.h; f < 70; f++) {
        while (!bucket[f].empty()) {
            int id = bucket[f].back();
            bucket[f].pop_back();
            Record cur = pool[id];
            if (bestG[cur.tiles] < cur.g) continue;
            if (cur.h == 0) {
                std::string path;
                for (; pool[id].parent >= 0; id = pool[id].parent) path += pool[id].move;
                std::reverse(path.begin(), path.end());
                std::cout << path << "\n";
                return 0;
            }
            auto attempt = [&](int to, char letter) {
                Record n = cur;
                n.h += away(n.tiles[to], cur.blank) - away(n.tiles[to], to);
                std::swap(n.tiles[to], n.tiles[cur.blank]);
                n.blank = to, n.g++, n.parent = id, n.move = letter;
                auto known = bestG.find(n.tiles);
                if (known != bestG.end() && known->second <= n.g) return;
                bestG[n.tiles] = n.g;
                bucket[n.g + n.h].push_back(pool.size());
                pool.push_back(n);
            };
            if (cur.blank > 2) attempt(cur.blank - 3, 'u');
            if (cur.blank % 3) attempt(cur.blank - 1, 'l');
            if (cur.blank < 6) attempt(cur.blank + 3, 'd');
            if (cur.blank % 3 < 2) attempt(cur.blank + 1, 'r');
        }
    }
}
