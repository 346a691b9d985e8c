# 作业3 启发式搜索
import heapq
import time

class Board:
    def __init__(self, nums, depth=0, father=None):
        self.nums = nums
        self.depth = depth
        self.father = father
        self.value = depth + self.P()

    def P(self):
        # 每个数码与目标位置的距离之和
        p = 0
        for i, x in enumerate(self.nums):
            if x:
                j = end.index(x)
                p += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
        return p

    def __lt__(self, other):
        return (self.value, -self.depth) < (other.value, -other.depth)

def search(begin):
    open_ = [Board(begin)]
    appeared = {tuple(begin)}   # 出现过的状态不再加入open表
    while open_:
        b = heapq.heappop(open_)
        if b.nums == end:
            return b
        z = b.nums.index(0)
        nxt = []
        if z % 3 != 0: nxt.append(z - 1)
        if z // 3 != 0: nxt.append(z - 3)
        if z % 3 != 2: nxt.append(z + 1)
        if z // 3 != 2: nxt.append(z + 3)
        for k in nxt:
            c = b.nums[:]
            c[z], c[k] = c[k], c[z]
            if tuple(c) not in appeared:
                appeared.add(tuple(c))
                heapq.heappush(open_, Board(c, b.depth + 1, b))

def output(b):
    if b.father:
        output(b.father)
        print("   ↓")
    for i in range(3):
        print(b.nums[3 * i:3 * i + 3])

end = [1, 2, 3, 8, 0, 4, 7, 6, 5]
begin = [2, 8, 3, 1, 0, 4, 7, 6, 5]
t = time.time()
ans = search(begin)
if ans:
    output(ans)
    print("最优解步数为：", ans.depth)
else:
    print("搜索失败")
print("运行时间：", time.time() - t)
