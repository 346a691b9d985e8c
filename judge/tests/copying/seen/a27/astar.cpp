#include <iostream>
#include <vector>
#include <unordered_map>
#include <cstdint>
#include <cstdlib>

// 每格4位压进一个64位整数；f 很小，所以用桶代替堆
using u64 = std::uint64_t;

static int cell(u64 s, int i) { return (s >> (4 * i)) & 15; }

static u64 pack(const std::string& text)
{
    u64 s = 0;
    for (int i = 8; i >= 0; --i)
        s = s << 4 | u64(text[i] - '0');
    return s;
}

struct Rec { u64 s; int g, zero; };

int home[9];

static int cost(int tile, int at)
{
    return std::abs(home[tile] / 3 - at / 3) + std::abs(home[tile] % 3 - at % 3);
}

int main()
{
    std::ios::sync_with_stdio(false);
    std::string text;
    std::cin >> text;

    const u64 goal = pack("135702684"), first = pack(text);
    for (int i = 0; i < 9; ++i) home[cell(goal, i)] = i;

    int h0 = 0, zero = 0;
    for (int i = 0; i < 9; ++i)
    {
        if (cell(first, i)) h0 += cost(cell(first, i), i);
        else zero = i;
    }

    std::vector<std::vector<Rec>> bucket(80);
    std::unordered_map<u64, int> best;
    best.reserve(1 << 16);
    bucket[h0].push_back({first, 0, zero});
    best[first] = 0;

    const int off[] = {-3, -1, 1, 3};
    for (int f = h0; f < 78; ++f)
    {
        while (!bucket[f].empty())
        {
            Rec r = bucket[f].back();
            bucket[f].pop_back();
            if (best[r.s] < r.g) continue;
            if (r.s == goal)
            {
                std::cout << r.g << std::endl;
                return 0;
            }
            for (int o : off)
            {
                int p = r.zero + o;
                if (p < 0 || p >= 9) continue;
                if (p / 3 != r.zero / 3 && p % 3 != r.zero % 3) continue;
                u64 t = cell(r.s, p);
                u64 ns = r.s ^ (t << 4 * p) ^ (t << 4 * r.zero);
                auto it = best.find(ns);
                if (it != best.end() && it->second <= r.g + 1) continue;
                best[ns] = r.g + 1;
                // h 只随被移动的那个数字变化
                int nf = f + 1 + cost(t, r.zero) - cost(t, p);
                bucket[nf].push_back({ns, r.g + 1, p});
            }
        }
    }
    return 0;
}
