#!/usr/bin/env python
# coding=utf-8
"""
不同启发函数的效率对比
h1: 不在位数  h2: 曼哈顿距离
"""
import heapq
from time import time


class EightDigits(object):
    def __init__(self, src, dst, mode='h2'):
        self.src, self.dst = src, dst
        self.h = getattr(self, mode)
        self.expand_num = 0
        self.generate_num = 0
        self.path = []

    def h1(self, s):
        return len([1 for a, b in zip(s, self.dst) if a != b and a != 0])

    def h2(self, s):
        ret = 0
        for i, a in enumerate(s):
            if a == 0:
                continue
            j = self.dst.index(a)
            ret += abs(i % 3 - j % 3) + abs(i // 3 - j // 3)
        return ret

    def run(self):
        """结果存在self.path里"""
        heap = [(0, 0, self.src, None)]
        pre = {}
        while heap:
            _, g, s, p = heapq.heappop(heap)
            if tuple(s) in pre:
                continue
            pre[tuple(s)] = p
            if s == self.dst:
                while s is not None:
                    self.path.insert(0, s)
                    s = pre[tuple(s)]
                return True
            self.expand_num += 1
            z = s.index(0)
            for d in (-3, -1, 1, 3):
                if not 0 <= z + d <= 8 or (abs(d) == 1 and (z + d) // 3 != z // 3):
                    continue
                t = s[:]
                t[z], t[z + d] = t[z + d], t[z]
                if tuple(t) not in pre:
                    self.generate_num += 1
                    heapq.heappush(heap, (g + 1 + self.h(t), g + 1, t, s))
        return False

    def get_path(self):
        return self.path


if __name__ == '__main__':
    target = [1, 3, 5, 7, 0, 2, 6, 8, 4]
    tests = [[1, 5, 0, 7, 3, 2, 6, 8, 4], [3, 5, 2, 1, 8, 4, 7, 6, 0]]
    for case in tests:
        for m in ('h1', 'h2'):
            e = EightDigits(case, target, m)
            st = time()
            e.run()
            print('%s 扩展节点:%d 生成节点:%d 用时:%.4fs' % (m, e.expand_num, e.generate_num, time() - st))
            # print(e.get_path())
