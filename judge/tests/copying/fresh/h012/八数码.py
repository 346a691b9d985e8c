# -*- coding: utf-8 -*-
# 实验一 A*算法
import heapq
import time

END = '123804765'
swap_table = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5],
              3: [0, 4, 6], 4: [1, 3, 5, 7], 5: [2, 4, 8],
              6: [3, 7], 7: [4, 6, 8], 8: [5, 7]}


def nixu(s):
    # 逆序数
    s = s.replace('0', '')
    n = 0
    for i in range(1, 8):
        for j in range(i):
            if s[j] > s[i]:
                n += 1
    return n


def hn(s):
    return len([1 for a, b in zip(s, END) if a != b and a != '0'])


def search(src):
    pre = {src: None}
    deep = {src: 0}
    table = [(hn(src), src)]
    while table:
        fn, s = heapq.heappop(table)
        if s == END:
            path = []
            while s is not None:
                path.insert(0, s)
                s = pre[s]
            return path
        zero = s.index('0')
        for p in swap_table[zero]:
            lo, hi = min(p, zero), max(p, zero)
            new = s[:lo] + s[hi] + s[lo + 1:hi] + s[lo] + s[hi + 1:]
            if deep.get(new) is None or deep[new] > deep[s] + 1:
                deep[new] = deep[s] + 1
                pre[new] = s
                heapq.heappush(table, (deep[new] + hn(new), new))


src = input().strip()
t0 = time.time()
if nixu(src) % 2 != nixu(END) % 2:
    print('无解')
else:
    print(len(search(src)) - 1)
# print('用时', time.time() - t0)
