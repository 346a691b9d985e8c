# -*- coding:utf-8 -*-

class Solution:

    def salvePuzzle(self, init, targ):
        ''' 求解8数码问题，返回空格的移动路径 '''
        # ********** Begin **********#
        can_go = {0: 'dr', 1: 'dlr', 2: 'dl', 3: 'udr', 4: 'udlr',
                  5: 'udl', 6: 'ur', 7: 'ulr', 8: 'ul'}
        offset = {'u': -3, 'd': 3, 'l': -1, 'r': 1}
        dict_f = {init: self.calcDistH(init, targ)}  # open表
        dict_g = {init: 0}
        dict_pre = {}
        while dict_f:
            cur = min(dict_f, key=dict_f.get)
            del dict_f[cur]
            if cur == targ:
                break
            i = cur.find('0')
            for d in can_go[i]:
                new = self.moveMap(cur, i, i + offset[d])
                if dict_g.get(new, 999) <= dict_g[cur] + 1:
                    continue
                dict_g[new] = dict_g[cur] + 1
                dict_f[new] = dict_g[new] + self.calcDistH(new, targ)
                dict_pre[new] = (cur, d)
        ans = ''
        while cur != init:
            cur, d = dict_pre[cur]
            ans = d + ans
        return ans
        # ********** End **********#

    def calcDistH(self, src_map, dest_map):
        # ********** Begin **********#
        total = 0
        for ch in '12345678':
            a, b = src_map.find(ch), dest_map.find(ch)
            total += abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
        return total
        # ********** End **********#

    def moveMap(self, cur_map, i, j):
        if i > j:
            i, j = j, i
        return cur_map[:i] + cur_map[j] + cur_map[i + 1:j] + cur_map[i] + cur_map[j + 1:]
