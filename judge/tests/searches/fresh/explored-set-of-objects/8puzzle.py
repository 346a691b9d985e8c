import sys
MAX_ITER = 8000  # it hangs on the hard ones otherwise

class Grid:
    def __init__(self, cells, level):
        self.cells = cells
        self.level = level
        self.fval = 0

    def children(self):
        """ move the blank in all 4 directions """
        x, y = [(i,j) for i in range(3) for j in range(3) if self.cells[i][j]==' '][0]
        lst = []
        for p in [[x,y-1],[x,y+1],[x-1,y],[x+1,y]]:
            if p[0] in range(3) and p[1] in range(3):
                temp = [r[:] for r in self.cells]
                temp[x][y] = temp[p[0]][p[1]]
                temp[p[0]][p[1]] = ' '
                lst.append(Grid(temp, self.level+1))
        return lst

class Game:
    def __init__(self):
        self.open = []
        self.explored = set()

    def h(self, grid):
        temp = 0
        for i in range(0,3):
            for j in range(0,3):
                if grid.cells[i][j] != ' ':
                    v = int(grid.cells[i][j]) - 1
                    temp += abs(v//3-i) + abs(v%3-j)
        return temp

    def play(self):
        start = Grid([[c.replace('0',' ') for c in input().split()] for i in range(3)], 0)
        start.fval = self.h(start)
        self.open.append(start)
        for it in range(MAX_ITER):
            cur = self.open[0]
            del self.open[0]
            if self.h(cur) == 0:
                print(cur.level)
                return
            self.explored.add(cur)
            for c in cur.children():
                if c not in self.explored:
                    c.fval = self.h(c) + c.level
                    self.open.append(c)
            self.open.sort(key = lambda x:x.fval, reverse=False)
        print("gave up")

Game().play()
