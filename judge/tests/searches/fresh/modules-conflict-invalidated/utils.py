import heapq, itertools

class PQ:
    def __init__(self):
        self.heap = []
        self.finder = {}
        self.c = itertools.count()
    def add(self, item, pri):
        if item in self.finder:
            self.finder[item][-1] = 'REMOVED'
        e = [pri, -next(self.c), item]
        self.finder[item] = e
        heapq.heappush(self.heap, e)
    def pop(self):
        while self.heap:
            item = heapq.heappop(self.heap)[-1]
            if item != 'REMOVED':
                del self.finder[item]
                return item

def solvable(s):
    return sum(a > b for a, b in itertools.combinations([v for v in s if v != 9], 2)) % 2 == 0
