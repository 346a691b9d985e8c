import heapq


class Solution:
    def __init__(self, s):
        self.start = s
        self.end = "135702684"
        self.open = []      # open表
        self.G = {}         # 到每个状态的代价
        self.parent = {}    # 父状态

    def nixu(self, s):
        """逆序数，判断有没有解"""
        s = s.replace("0", "")
        cnt = 0
        for i in range(len(s)):
            for j in range(i):
                if s[j] > s[i]:
                    cnt += 1
        return cnt

    def F(self, s):
        """f = g + h"""
        f = self.G[s]
        for index, ch in enumerate(self.end):
            if ch == "0":
                continue
            index2 = s.index(ch)
            f += abs(index % 3 - index2 % 3) + abs(index // 3 - index2 // 3)
        return f

    def update(self, old, i, j):
        arr = list(old)
        arr[i], arr[j] = arr[j], arr[i]
        new = "".join(arr)
        if (new not in self.G) or (self.G[new] > self.G[old] + 1):
            self.G[new] = self.G[old] + 1
            self.parent[new] = old
            heapq.heappush(self.open, (self.F(new), new))

    def count(self):
        """从终点往回数"""
        step = 0
        p = self.end
        while p != self.start:
            p = self.parent[p]
            step += 1
        return step

    def run(self):
        if self.nixu(self.start) % 2 != self.nixu(self.end) % 2:
            return -1
        self.G[self.start] = 0
        self.open.append((self.F(self.start), self.start))
        while True:
            s = heapq.heappop(self.open)[1]
            if s == self.end:
                return self.count()
            i = s.index("0")
            if i not in [0, 3, 6]:
                self.update(s, i, i - 1)
            if i not in [2, 5, 8]:
                self.update(s, i, i + 1)
            if i not in [0, 1, 2]:
                self.update(s, i, i - 3)
            if i not in [6, 7, 8]:
                self.update(s, i, i + 3)


if __name__ == '__main__':
    # a = Solution("150732684")
    a = Solution(input().strip())
    print(a.run())
