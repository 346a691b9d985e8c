class Solution:
    def salvePuzzle(self, init, targ):
        # A*算法
        opened = [init]
        Fn = [self.calcDistH(init, targ)]
        paths = ['']
        yijing = {init}
        cishu = 0
        while len(opened) > 0:
            k = Fn.index(min(Fn))
            now = opened.pop(k)
            lu = paths.pop(k)
            f = Fn.pop(k)
            cishu += 1
            print('第', cishu, '次', now, f)
            if now == targ:
                return lu
            z = now.index('0')
            hou = []
            if z % 3 != 0:
                hou.append((self.moveMap(now, z, z - 1), 'l'))
            if z % 3 != 2:
                hou.append((self.moveMap(now, z, z + 1), 'r'))
            if z >= 3:
                hou.append((self.moveMap(now, z, z - 3), 'u'))
            if z <= 5:
                hou.append((self.moveMap(now, z, z + 3), 'd'))
            for x in hou:
                if x[0] not in yijing:
                    yijing.add(x[0])
                    opened.append(x[0])
                    paths.append(lu + x[1])
                    Fn.append(self.calcDistH(x[0], targ))  # f=g+h
        return ''

    def calcDistH(self, src_map, dest_map):
        ans = 0
        for i in range(9):
            if src_map[i] == '0':
                continue
            j = dest_map.find(src_map[i])
            ans += abs(int(i / 3) - int(j / 3)) + abs(i % 3 - j % 3)
        return ans

    def moveMap(self, cur_map, i, j):
        l = list(cur_map)
        t = l[i]
        l[i] = l[j]
        l[j] = t
        return ''.join(l)
