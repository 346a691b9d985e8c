import sys
from collections import defaultdict

# f only takes small values, so buckets do the job of a heap
def main():
    s = [int(c) for c in sys.stdin.read().split()[0]]
    goal = [1, 3, 5, 7, 0, 2, 6, 8, 4]
    D = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
    home = [goal.index(v) for v in range(9)]
    near = [[b for b in range(9) if D[a][b] == 1] for a in range(9)]
    code = sum(v << 4 * i for i, v in enumerate(s))
    f = sum(D[i][home[v]] for i, v in enumerate(s) if v)
    bucket = defaultdict(list)
    bucket[f].append((code, s.index(0), 0))
    done = set()
    while f < 64:
        if not bucket[f]:
            f += 1
            continue
        code, z, g = bucket[f].pop()
        if g == f:
            return g
        if code in done:
            continue
        done.add(code)
        for p in near[z]:
            v = code >> 4 * p & 15
            nf = f + 1 + D[z][home[v]] - D[p][home[v]]
            bucket[nf].append((code ^ v << 4 * p ^ v << 4 * z, p, g + 1))

print(main())
