# -*- coding:utf-8 -*-

class Solution:

    def salvePuzzle(self, init, targ):
        ''' 求解8数码问题，返回由udlr组成的移动路径 '''
        #********** Begin **********#
        open_f = {init: self.calcDistH(init, targ)}
        dict_g = {init: 0}
        dict_pre = {init: None}
        while open_f:
            cur = min(open_f, key=open_f.get)
            del open_f[cur]
            if cur == targ:
                break
            p = cur.index('0')
            ways = []
            if p % 3 != 0:
                ways.append(('l', p - 1))
            if p % 3 != 2:
                ways.append(('r', p + 1))
            if p > 2:
                ways.append(('u', p - 3))
            if p < 6:
                ways.append(('d', p + 3))
            for ch, q in ways:
                new_map = self.moveMap(cur, p, q)
                if dict_g[cur] + 1 < dict_g.get(new_map, 999):
                    dict_g[new_map] = dict_g[cur] + 1
                    dict_pre[new_map] = (cur, ch)
                    open_f[new_map] = dict_g[new_map] + self.calcDistH(new_map, targ)
        path = ''
        while dict_pre[cur] is not None:
            cur, ch = dict_pre[cur]
            path = ch + path
        return path
        #********** End **********#

    def calcDistH(self, src_map, dest_map):
        #********** Begin **********#
        ans = 0
        for i in range(9):
            if src_map[i] != '0':
                j = dest_map.index(src_map[i])
                ans += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
        return ans
        #********** End **********#

    def moveMap(self, cur_map, i, j):
        #********** Begin **********#
        if i > j:
            i, j = j, i
        return cur_map[:i] + cur_map[j] + cur_map[i+1:j] + cur_map[i] + cur_map[j+1:]
        #********** End **********#
