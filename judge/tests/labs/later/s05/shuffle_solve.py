import random, heapq, time
from colorama import init, Fore, Style
init()

class Game:
    def __init__(self):
        self.target = [1, 2, 3, 8, ' ', 4, 7, 6, 5]
        self.tiles = list(self.target)

    def options(self, t):
        e = t.index(' ')
        res = []
        for k in range(9):
            if abs(k // 3 - e // 3) + abs(k % 3 - e % 3) == 1:
                c = list(t)
                c[e], c[k] = c[k], c[e]
                res.append(c)
        return res

    def scramble(self, times=60):
        for _ in range(times):
            self.tiles = random.choice(self.options(self.tiles))

    def guess(self, t):
        d = 0
        for n in range(1, 9):
            a, b = t.index(n), self.target.index(n)
            d += abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
        return d

    def draw(self, t):
        for i, v in enumerate(t):
            col = Fore.GREEN if v == self.target[i] else Fore.RED
            print('| ' + col + str(v) + Style.RESET_ALL, end=' |\n' if i % 3 == 2 else ' ')
        print('+---+---+---+')

    def solve(self):
        pq, done, uid = [(0, 0, [self.tiles])], set(), 0
        while pq:
            trail = heapq.heappop(pq)[2]
            now = trail[-1]
            if now == self.target:
                return trail
            if tuple(now) in done:
                continue
            done.add(tuple(now))
            for nxt in self.options(now):
                if tuple(nxt) not in done:
                    uid += 1
                    heapq.heappush(pq, (len(trail) + self.guess(nxt), uid, trail + [nxt]))

g = Game()
g.scramble()
print('Scrambled!')
for frame in g.solve():
    g.draw(frame)
    time.sleep(0.1)
print(Fore.CYAN + 'ta-da :)')
