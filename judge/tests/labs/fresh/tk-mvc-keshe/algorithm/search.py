import heapq


class Search:
    OPS = {"↑": -3, "↓": 3, "←": -1, "→": 1}

    def __init__(self, begin, end):
        self.begin = begin
        self.end = end

    def has_answer(self):
        def f(a):
            return sum(1 for i in range(9) for j in range(i) if a[j] > a[i] > 0) % 2
        return f(self.begin) == f(self.end)

    def h(self, a, mode):
        if mode == 0:
            return 0
        d = [abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for i, j in enumerate(map(self.end.index, a)) if a[i]]
        return sum(d) if mode == 2 else 8 - d.count(0)

    def start(self, mode):
        """
        :param mode: 0 宽度优先 1 错位数 2 曼哈顿
        :return: 操作序列, 访问状态数
        """
        q = [(0, "", self.begin)]
        vis = set()
        while q:
            _, ops, a = heapq.heappop(q)
            if a == self.end:
                return list(ops), len(vis)
            if bytes(a) in vis:
                continue
            vis.add(bytes(a))
            i = a.index(0)
            for op, d in self.OPS.items():
                j = i + d
                if j < 0 or j > 8 or (i % 3, j % 3) in ((0, 2), (2, 0)):
                    continue
                b = a[:]
                b[i], b[j] = b[j], b[i]
                if bytes(b) not in vis:
                    heapq.heappush(q, (len(ops) + 1 + self.h(b, mode), ops + op, b))
