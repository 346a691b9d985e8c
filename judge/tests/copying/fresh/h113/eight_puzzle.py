import heapq

class Searcher(object):
    # boards are plain integers
    def __init__(self, src, dst):
        self.src = src
        self.dst = dst
        self.pq = []
        self.table = {}
        self.counter = 0

    def solve(self):
        self.push(self.src, 0)
        while self.pq:
            code = heapq.heappop(self.pq)[-1]
            if code == self.dst: return self.table[code]["cost"]
            self.table[code]["done"] = True
            self.branch(code)

    def branch(self, code):
        self.counter += 1
        y, x = self.places(code)[0]
        cost = self.table[code]["cost"]+1
        for ny, nx in [(y, x+1), (y, x-1), (y+1, x), (y-1, x)]:
            if min(ny, nx) >= 0 and max(ny, nx) <= 2:
                gem = self.nth(code, ny*3+nx)
                child = code + gem*(10**(y*3+x) - 10**(ny*3+nx))
                if child not in self.table:
                    self.push(child, cost)
                elif (not self.table[child]["done"]
                      and cost < self.table[child]["cost"]):
                    self.push(child, cost)

    def push(self, code, cost):
        self.table[code] = {"cost": cost, "done": False}
        heapq.heappush(self.pq, (cost+self.guess(code), code))

    def guess(self, code):
        mine = self.places(code)
        ideal = self.places(self.dst)
        s = 0
        for gem in mine:
            s += (abs(mine[gem][0]-ideal[gem][0])
                  + abs(mine[gem][1]-ideal[gem][1]))
        return s

    def places(self, code):
        return {self.nth(code, i): (i//3, i%3) for i in range(9)}

    @staticmethod
    def nth(code, i):
        return code//10**i%10

if __name__ == "__main__":
    app = Searcher(int(input()), 135702684)
    print(app.solve())
