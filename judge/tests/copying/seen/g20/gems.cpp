#include <iostream>
#include <numeric>
#include <string>

#include "astar.hpp"

struct GemSpace {
    using key_type = std::string;
    static constexpr int arity = 4;
    std::string finish;

    // op 的高位选轴，低位选正负
    bool apply(int op, std::string& k) const {
        const int stride = op & 2 ? 3 : 1;
        const int sign = op & 1 ? 1 : -1;
        const int blank = k.find('0');
        if (blank / stride % 3 == 1 + sign) return false;
        k[blank] = k[blank + sign * stride];
        k[blank + sign * stride] = '0';
        return true;
    }

    unsigned guess(const std::string& k) const {
        return std::accumulate(k.begin(), k.end(), 0u, [&](unsigned acc, char gem) {
            if (gem != '0')
                for (int stride : {1, 3})
                    acc += std::abs(int(k.find(gem) / stride % 3) - int(finish.find(gem) / stride % 3));
            return acc;
        });
    }
};

int main() {
    GemSpace space{"135702684"};
    AStar<GemSpace> engine(space);
    std::string given;
    std::cin >> given;
    try {
        std::cout << engine.seed(given).until(space.finish) << '\n';
    } catch (AStar<GemSpace>::NoPath) {
        std::cerr << "无解，共生成 " << engine.generated() << " 个结点\n";
        return 2;
    }
}
