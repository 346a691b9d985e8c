import heapq
import time

END = (1, 3, 5, 7, 0, 2, 6, 8, 4)


class Node(object):
    def __init__(self, nums, g=0, pre=None):
        self.nums = nums
        self.g = g
        self.pre = pre
        self.h = self.calc_h()

    def calc_h(self):
        # 不在位的个数
        wrong = 0
        for a, b in zip(self.nums, END):
            if a != 0 and a != b:
                wrong += 1
        return wrong

    def __lt__(self, other):
        if self.g + self.h == other.g + other.h:
            return self.h < other.h
        return self.g + self.h < other.g + other.h

    def next_nodes(self):
        k = self.nums.index(0)
        nodes = []
        for off in (-1, 1, -3, 3):
            if 0 <= k + off <= 8:
                tmp = list(self.nums)
                tmp[k] = tmp[k + off]
                tmp[k + off] = 0
                nodes.append(Node(tuple(tmp), self.g + 1, self))
        return nodes


def show(node):
    stack = []
    while node:
        stack.append(node.nums)
        node = node.pre
    while stack:
        t = stack.pop()
        print(t[:3], t[3:6], t[6:], sep='\n', end='\n\n')


def A_star(nums):
    opened = [Node(nums)]
    closed = set()
    while opened:
        n = heapq.heappop(opened)
        if n.h == 0:
            return n
        if n.nums in closed:
            continue
        closed.add(n.nums)
        for m in n.next_nodes():
            if m.nums not in closed:
                heapq.heappush(opened, m)


if __name__ == '__main__':
    nums = tuple(int(ch) for ch in input().strip())
    t0 = time.time()
    res = A_star(nums)
    # show(res)
    # print('用时', time.time() - t0)
    print(res.g)
