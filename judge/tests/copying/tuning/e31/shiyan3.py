# 实验三 启发式搜索
from heapq import heappush, heappop

K = 3
ZERO = '0'
DEST = '135702684'


class Searcher:
    def start(self):
        while len(self.opens) != 0:
            nd = heappop(self.opens)
            if 0 == nd.rest:
                return nd
            if self.table[nd.seq] != nd.dep:
                continue
            subs = nd.spread()
            i = 0
            while i < len(subs):
                self.join(subs[i])
                i += 1

    def join(self, nd):
        key = nd.seq
        try:
            old = self.table[key]
            if nd.dep >= old:
                return
        except KeyError:
            pass
        heappush(self.opens, nd)
        self.table[key] = nd.dep

    def size(self):
        return len(self.table)

    def __init__(self, root):
        self.table = dict()
        self.opens = list()
        self.loops = 0
        self.join(root)


def evaluate(seq):
    """估价：各数字到目标位置的距离之和"""
    ans = 0
    for i in range(K):
        for j in range(K):
            c = seq[j + K * i]
            if c == ZERO:
                continue
            di = abs(i - DEST.find(c) // K)
            dj = abs(j - DEST.find(c) % K)
            ans = ans + di + dj
    return ans


class Point:
    def spread(self):
        subs = []
        p = self.seq.find(ZERO)
        col = p % K
        for q, can in [(p - 1, 0 < col), (p + 1, K - 1 > col), (p - K, p >= K), (p + K, 2 * K > p)]:
            if not can:
                continue
            ls = list(self.seq)
            ls[q], ls[p] = ls[p], ls[q]
            subs.append(Point(1 + self.dep, ''.join(ls)))
        return subs

    def total(self):
        return self.rest + self.dep

    def __lt__(self, rhs):
        return rhs.total() > self.total()

    def __init__(self, dep, seq):
        self.rest = evaluate(seq)
        self.dep = dep
        self.seq = seq


if __name__ == '__main__':
    root = Point(0, input().replace(' ', ''))
    sch = Searcher(root)
    print(sch.start().dep)
