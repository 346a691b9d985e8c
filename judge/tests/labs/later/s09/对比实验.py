import time, heapq
class EightNum:
    dirs = {'上': (-1, 0), '下': (1, 0), '左': (0, -1), '右': (0, 1)}
    def __init__(self, begin, finish='123456780'):
        self.begin, self.finish = begin, finish
    def youjie(self):
        def c(s):
            s = s.replace('0', '')
            return sum(1 for i in range(8) for j in range(i+1, 8) if s[i] > s[j]) & 1
        return c(self.begin) == c(self.finish)
    def dis(self, s):
        r = 0
        for ch in '12345678':
            a, b = divmod(s.index(ch), 3); c, d = divmod(self.finish.index(ch), 3)
            r += abs(a-c) + abs(b-d)
        return r
    def run(self, wg, wh):
        # f = wg*g + wh*h
        self.cnt = 0
        vis = set(); q = [(0, '', self.begin)]
        while q:
            _, way, s = heapq.heappop(q)
            if s in vis: continue
            vis.add(s); self.cnt += 1
            if s == self.finish: return way
            x, y = divmod(s.index('0'), 3)
            for k, (dx, dy) in self.dirs.items():
                if -1 < x+dx < 3 and -1 < y+dy < 3:
                    o = s[(x+dx)*3+y+dy]
                    t = s.replace('0', '#').replace(o, '0').replace('#', o)
                    if t not in vis:
                        heapq.heappush(q, (wg*(len(way)+1) + (wh and self.dis(t)), way+k, t))

if __name__ == '__main__':
    e = EightNum(input('请输入初始状态(如 123405786)：').strip())
    if not e.youjie():
        print('逆序数奇偶性不同，无解')
        exit()
    for name, a, b in [('贪婪最佳优先', 0, 1), ('宽度优先', 1, 0), ('A*算法', 1, 1)]:
        t = time.time()
        w = e.run(a, b)
        print('=====', name, '=====')
        print('空格移动：', '->'.join(w))
        print('步数：{}  扩展结点：{}  耗时：{:.1f}ms'.format(len(w), e.cnt, (time.time()-t)*1000))
