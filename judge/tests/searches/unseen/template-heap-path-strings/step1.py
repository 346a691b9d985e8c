# -*- coding:utf-8 -*-
import heapq


class Solution:
    def __init__(self):
        self.fangxiang = [('l', 0, -1), ('u', -1, 0), ('d', 1, 0), ('r', 0, 1)]

    def calcDistH(self, src_map, dest_map):
        '''启发式函数h(n)：曼哈顿距离'''
        h = 0
        for i in range(9):
            j = dest_map.index(src_map[i])
            h += abs(i // 3 - j // 3)
            h += abs(i % 3 - j % 3)
        return h

    def moveMap(self, cur_map, i, j):
        '''交换位置i和j'''
        lst = list(cur_map)
        lst[i], lst[j] = lst[j], lst[i]
        return "".join(lst)

    def salvePuzzle(self, init, targ):
        dui = []
        heapq.heappush(dui, (self.calcDistH(init, targ), init, ""))
        bushu = {init: 0}
        while dui:
            f, zt, lu = heapq.heappop(dui)
            if len(lu) > bushu[zt]:
                continue
            print("当前:", zt, "f =", f)  # 调试
            if zt == targ:
                return lu
            k = zt.index("0")
            for ming, dx, dy in self.fangxiang:
                x, y = k // 3 + dx, k % 3 + dy
                if x < 0 or x > 2 or y < 0 or y > 2:
                    continue
                xin = self.moveMap(zt, k, x * 3 + y)
                if xin not in bushu or len(lu) + 1 < bushu[xin]:
                    bushu[xin] = len(lu) + 1
                    heapq.heappush(dui, (len(lu) + 1 + self.calcDistH(xin, targ), xin, lu + ming))
        return ""
