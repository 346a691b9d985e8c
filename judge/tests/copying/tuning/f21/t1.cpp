#include <cstdio>
#include <cstdlib>
#include <vector>
#include <unordered_map>
#define rep(i, n) for (int i = 0; i < (n); ++i)
using namespace std;
typedef unsigned long long ull;

// 4 bits per cell, f is small so buckets replace the heap
struct Item { ull s; int z, g; };
vector<Item> bucket[96];
unordered_map<ull, int> vis;
int w[9][9];

inline int get(ull s, int p) { return s >> (p << 2) & 15; }

ull pack(const char *t) {
    ull s = 0;
    rep(i, 9) s |= (ull)(t[i] ^ 48) << (i << 2);
    return s;
}

#ifdef LOCAL
void dbg(ull s) {
    rep(i, 9) fprintf(stderr, "%d%c", get(s, i), " \n"[i % 3 == 2]);
}
#endif

int run(ull S, ull T) {
    int f0 = 0, z0 = 0;
    rep(i, 9) {
        f0 += w[get(S, i)][i];
        if (!get(S, i)) z0 = i;
    }
    vis[S] = 0;
    bucket[f0].push_back({S, z0, 0});
    for (int f = f0; f < 90; ++f)
        while (!bucket[f].empty()) {
            Item c = bucket[f].back();
            bucket[f].pop_back();
            if (vis[c.s] != c.g) continue;
            if (c.s == T) return c.g;
            rep(p, 9) if (abs(p / 3 - c.z / 3) + abs(p % 3 - c.z % 3) == 1) {
                ull v = get(c.s, p);
                ull ns = c.s ^ (v << (p << 2)) ^ (v << (c.z << 2));
                auto it = vis.find(ns);
                if (it != vis.end() && it->second <= c.g + 1) continue;
                vis[ns] = c.g + 1;
                bucket[f + 1 + w[v][c.z] - w[v][p]].push_back({ns, p, c.g + 1});
            }
        }
    return -1;
}

int main() {
    char in[16];
    scanf("%15s", in);
    ull T = pack("135702684");
    rep(i, 9) if (get(T, i)) rep(j, 9)
        w[get(T, i)][j] = abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    vis.reserve(1 << 16);
    printf("%d\n", run(pack(in), T));
    return 0;
}
