import heapq, time
class Solver(object):
    def __init__(self, init, target):
        self.init = tuple(init)
        self.target = tuple(target)
        self.num = 0
    def H(self, a):
        return sum((i//3 - self.target.index(v)//3)**2 + (i%3 - self.target.index(v)%3)**2 for i, v in enumerate(a) if v)
    def search(self):
        opened = [(self.H(self.init), self.init)]
        pre = {self.init: None}
        while opened:
            f, a = heapq.heappop(opened)
            self.num += 1
            if a == self.target:
                path = []
                while a is not None:
                    path = [list(a)] + path
                    a = pre[a]
                return path
            k = a.index(0)
            for m in (k-3, k+3, k-1 if k%3 else -1, k+1 if k%3 != 2 else -1):
                if m < 0 or m > 8: continue
                b = list(a); b[k], b[m] = b[m], b[k]; b = tuple(b)
                if b not in pre:
                    pre[b] = a
                    heapq.heappush(opened, (f - self.H(a) + 1 + self.H(b), b))  # f = g + h
        return []
if __name__ == '__main__':
    s = Solver([3,5,2,1,7,4,6,0,8], [1,3,5,7,0,2,6,8,4])
    t = time.time()
    s.search()
    print('A*扩展结点数:', s.num, ' 时间:', time.time() - t)
