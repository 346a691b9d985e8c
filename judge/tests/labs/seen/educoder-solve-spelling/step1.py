# -*- coding:utf-8 -*-
import heapq


class Solution:

    def solvePuzzle(self, init, targ):
        ''' 求解8数码问题，返回空格的移动路径（udlr） '''
        #********** Begin **********#
        q = [(self.calcDistH(init, targ), init)]
        way = {init: ''}
        while q:
            cur = heapq.heappop(q)[1]
            if cur == targ:
                return way[cur]
            i = cur.index('0')
            for ch, j in zip('udlr', (i - 3, i + 3, i - 1, i + 1)):
                if j < 0 or j > 8 or (ch in 'lr' and i // 3 != j // 3):
                    continue
                new = self.moveMap(cur, i, j)
                if new not in way or len(way[new]) > len(way[cur]) + 1:
                    way[new] = way[cur] + ch
                    heapq.heappush(q, (len(way[new]) + self.calcDistH(new, targ), new))
        #********** End **********#

    def calcDistH(self, src_map, dest_map):
        #********** Begin **********#
        d = 0
        for ch in '12345678':
            a, b = src_map.index(ch), dest_map.index(ch)
            d += abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
        return d
        #********** End **********#

    def moveMap(self, cur_map, i, j):
        #********** Begin **********#
        if i > j:
            i, j = j, i
        return cur_map[:i] + cur_map[j] + cur_map[i + 1:j] + cur_map[i] + cur_map[j + 1:]
        #********** End **********#
