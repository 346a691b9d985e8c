# -*- coding: utf-8 -*-
import heapq
import time


class State(object):
    def __init__(self, nums, depth=0, pre=None):
        self.nums = nums
        self.depth = depth
        self.pre = pre
        self.value = self.depth + self.wrong()

    # 不在位的个数
    def wrong(self):
        n = 0
        for a, b in zip(self.nums, mubiao):
            if a != b and a != 0:
                n += 1
        return n

    def __lt__(self, other):
        return self.value < other.value

    def child(self):
        i = self.nums.index(0)
        js = []
        if i - 3 >= 0:
            js.append(i - 3)
        if i + 3 < 9:
            js.append(i + 3)
        if i % 3 > 0:
            js.append(i - 1)
        if i % 3 < 2:
            js.append(i + 1)
        ret = []
        for j in js:
            c = self.nums[:]
            c[i], c[j] = c[j], c[i]
            ret.append(State(c, self.depth + 1, self))
        return ret


def show(s):
    road = []
    while s:
        road.append(s.nums)
        s = s.pre
    for k, r in enumerate(road[::-1]):
        print("第%d步" % k)
        print(r[0:3])
        print(r[3:6])
        print(r[6:9])


mubiao = [1, 3, 5, 7, 0, 2, 6, 8, 4]
chushi = [int(x) for x in input("请输入初始状态：").strip()]
t1 = time.time()
table = [State(chushi)]
jilu = {str(chushi): 0}
while table:
    s = heapq.heappop(table)
    if s.nums == mubiao:
        show(s)
        print("最少需要", s.depth, "步")
        break
    for c in s.child():
        key = str(c.nums)
        if key in jilu and jilu[key] <= c.depth:
            continue
        jilu[key] = c.depth
        heapq.heappush(table, c)
else:
    print("无解")
# print("用时", time.time() - t1)
