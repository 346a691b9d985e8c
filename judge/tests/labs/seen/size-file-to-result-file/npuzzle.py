import heapq


class Puzzle(object):
    def __init__(self, filename):
        with open(filename) as fp:
            self.n = int(fp.readline())
            self.start = tuple(int(w) for w in fp.read().split())
        self.end = (1, 2, 3, 8, 0, 4, 7, 6, 5)
        self.came_from = {self.start: None}

    def h(self, st):
        n, total = self.n, 0
        for idx, num in enumerate(st):
            if num > 0:
                want = self.end.index(num)
                total += abs(idx // n - want // n) + abs(idx % n - want % n)
        return total

    def neighbours(self, st):
        n, p = self.n, st.index(0)
        for q in (p - n, p + n, p - 1, p + 1):
            if 0 <= q < n * n and abs(q % n - p % n) <= 1:
                li = list(st)
                li[p], li[q] = li[q], li[p]
                yield tuple(li)

    def run(self):
        open_list = [(self.h(self.start), self.h(self.start), self.start)]
        while open_list:
            f, h, st = heapq.heappop(open_list)
            if st == self.end:
                return True
            for nb in self.neighbours(st):
                if nb in self.came_from:  # 已经在open或者closed里面了
                    continue
                self.came_from[nb] = st
                hn = self.h(nb)
                heapq.heappush(open_list, (f - h + 1 + hn, hn, nb))
        return False

    def save(self, filename):
        chain, st = [], self.end
        while st:
            chain = [st] + chain
            st = self.came_from[st]
        with open(filename, 'w') as fp:
            fp.write('steps = %d\n' % (len(chain) - 1))
            for st in chain:
                fp.write('\n')
                for r in range(self.n):
                    fp.write('\t'.join(map(str, st[r * self.n:(r + 1) * self.n])) + '\n')


if __name__ == '__main__':
    pz = Puzzle('input.txt')
    if pz.run():
        pz.save('result.txt')
        print('success, see result.txt')
    else:
        print('fail')
