// 每格 4 bit，整个棋盘压进一个 uint64_t。
// f 的取值很小，用桶代替二叉堆；h 增量更新。
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

using u64 = std::uint64_t;
constexpr char kGoal[] = "135702684";
constexpr int kMaxF = 80;

struct Item {
  u64 bits;
  int blank;
  int g;
};

int cost[9][9];  // cost[数字][位置]，cost[0] 恒为 0

void BuildTable() {
  for (int home = 0; home < 9; ++home) {
    const int tile = kGoal[home] - '0';
    if (tile == 0) continue;
    for (int at = 0; at < 9; ++at)
      cost[tile][at] = std::abs(at / 3 - home / 3) + std::abs(at % 3 - home % 3);
  }
}

int Solve(const std::string& text) {
  Item first{0, 0, 0};
  int h0 = 0;
  for (int i = 0; i < 9; ++i) {
    const u64 tile = text[i] - '0';
    first.bits |= tile << (4 * i);
    h0 += cost[tile][i];
    if (tile == 0) first.blank = i;
  }

  std::vector<std::vector<Item>> bucket(kMaxF + 3);
  std::unordered_map<u64, int> best;
  best.reserve(1 << 15);
  best.emplace(first.bits, 0);
  bucket[h0].push_back(first);

  // h 一致，所以 f 单调不减
  for (int f = h0; f <= kMaxF; ++f) {
    while (!bucket[f].empty()) {
      const Item it = bucket[f].back();
      bucket[f].pop_back();
      if (best[it.bits] < it.g) continue;
      if (it.g == f) return f;

      auto slide = [&](int from) {
        const u64 tile = (it.bits >> (4 * from)) & 0xF;
        const u64 bits = it.bits ^ (tile << (4 * from)) ^ (tile << (4 * it.blank));
        auto [where, fresh] = best.try_emplace(bits, it.g + 1);
        if (!fresh && where->second <= it.g + 1) return;
        where->second = it.g + 1;
        bucket[f + 1 + cost[tile][it.blank] - cost[tile][from]].push_back({bits, from, it.g + 1});
      };
      if (it.blank > 2) slide(it.blank - 3);
      if (it.blank < 6) slide(it.blank + 3);
      if (it.blank % 3) slide(it.blank - 1);
      if ((it.blank + 1) % 3) slide(it.blank + 1);
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::string text;
  std::cin >> text;
  BuildTable();
  std::cout << Solve(text) << "\n";
}
