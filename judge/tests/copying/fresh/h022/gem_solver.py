import heapq


class GemSolver(object):
    """森林宝石求解器"""

    def __init__(self, begin, finish):
        self.begin = begin
        self.finish = finish
        self.open = []
        self.info = {}
        self.expanded = 0

    @staticmethod
    def digit(num, k):
        return num // 10 ** k % 10

    def coords(self, num):
        return {self.digit(num, k): (k // 3, k % 3) for k in range(9)}

    def heuristic(self, num):
        a = self.coords(num)
        b = self.coords(self.finish)
        value = 0
        for key in a:
            value += abs(a[key][0] - b[key][0]) + abs(a[key][1] - b[key][1])
        return value

    def add(self, num, g):
        self.info[num] = {'g': g, 'closed': False}
        heapq.heappush(self.open, (g + self.heuristic(num), num))

    def extend(self, num):
        self.expanded += 1
        r, c = self.coords(num)[0]
        g = self.info[num]['g'] + 1
        for rr, cc in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
            if min(rr, cc) >= 0 and max(rr, cc) <= 2:
                v = self.digit(num, rr * 3 + cc)
                son = num + v * (10 ** (r * 3 + c) - 10 ** (rr * 3 + cc))
                if son not in self.info:
                    self.add(son, g)
                elif not self.info[son]['closed'] and g < self.info[son]['g']:
                    self.add(son, g)

    def run(self):
        self.add(self.begin, 0)
        while self.open:
            num = heapq.heappop(self.open)[-1]
            if num == self.finish:
                return self.info[num]['g']
            self.info[num]['closed'] = True
            self.extend(num)


if __name__ == '__main__':
    solver = GemSolver(int(input()), 135702684)
    print(solver.run())
