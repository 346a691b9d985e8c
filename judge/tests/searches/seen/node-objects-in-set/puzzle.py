import sys
import queue

MAX_LOOP = 200000  # 防止死循环


class PuzzleNode:
    def __init__(self, nums, step):
        self.nums = nums
        self.step = step
        self.score = step + self.distance()

    def distance(self):
        d = 0
        for idx in range(9):
            v = self.nums[idx] - 1
            if v >= 0:
                d += abs(v // 3 - idx // 3) + abs(v % 3 - idx % 3)
        return d

    def __lt__(self, o):
        return (self.score, -self.step) < (o.score, -o.step)

    def child(self, a, b):
        n = self.nums.copy()
        n[a], n[b] = n[b], n[a]
        return PuzzleNode(n, self.step + 1)

    def children(self):
        z = self.nums.index(0)
        out = []
        if z >= 3: out.append(self.child(z, z - 3))
        if z <= 5: out.append(self.child(z, z + 3))
        if z % 3 > 0: out.append(self.child(z, z - 1))
        if z % 3 < 2: out.append(self.child(z, z + 1))
        return out


pq = queue.PriorityQueue()
pq.put(PuzzleNode([int(x) for x in sys.stdin.read().split()], 0))
close_set = set()
result = -1
for loop in range(MAX_LOOP):
    node = pq.get()
    if node.nums == [1, 2, 3, 4, 5, 6, 7, 8, 0]:
        result = node.step
        break
    close_set.add(node)
    for c in node.children():
        if c not in close_set:
            pq.put(c)
print(result)
