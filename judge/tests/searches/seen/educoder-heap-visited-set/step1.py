# -*- coding:utf-8 -*-
import heapq


class Solution:
    table = {
        0: 'rd', 1: 'lrd', 2: 'ld',
        3: 'urd', 4: 'ulrd', 5: 'uld',
        6: 'ur', 7: 'ulr', 8: 'ul',
    }
    shift = {'u': -3, 'd': 3, 'l': -1, 'r': 1}

    def salvePuzzle(self, init, targ):
        # (估价, 状态, 路径)
        q = [(self.calcDistH(init, targ), init, '')]
        visited = {init}
        while len(q) != 0:
            top = heapq.heappop(q)
            if top[1] == targ:
                return top[2]
            zero = top[1].find('0')
            for d in self.table[zero]:
                tmp = self.moveMap(top[1], zero, zero + self.shift[d])
                if tmp in visited:  # 判重
                    continue
                visited.add(tmp)
                fn = len(top[2]) + 1 + self.calcDistH(tmp, targ)
                heapq.heappush(q, (fn, tmp, top[2] + d))
        return ''

    def calcDistH(self, src_map, dest_map):
        dis = 0
        for c in '12345678':
            x1, y1 = divmod(src_map.find(c), 3)
            x2, y2 = divmod(dest_map.find(c), 3)
            dis = dis + abs(x1 - x2) + abs(y1 - y2)
        return dis

    def moveMap(self, cur_map, i, j):
        arr = list(cur_map)
        arr[i], arr[j] = arr[j], arr[i]
        return ''.join(arr)


if __name__ == '__main__':
    print(Solution().salvePuzzle('724506831', '012345678'))
