class State:
    """八数码的一个状态，空格用' '表示"""
    symbol = ' '
    answer = [[1, 2, 3], [8, ' ', 4], [7, 6, 5]]

    def __init__(self, matrix, parent=None, direction=None):
        self.matrix = matrix
        self.parent = parent
        self.direction = direction
        self.g = parent.g + 1 if parent else 0
        self.h = self.getH()

    def find(self, m, v):
        for i, row in enumerate(m):
            if v in row:
                return i, row.index(v)

    def getH(self):
        h = 0
        for v in range(1, 9):
            a, b = self.find(self.matrix, v)
            c, d = self.find(State.answer, v)
            h += abs(a - c) + abs(b - d)
        return h

    def key(self):
        return tuple(self.matrix[0] + self.matrix[1] + self.matrix[2])

    def __lt__(self, o):
        return (self.g + self.h, self.h) < (o.g + o.h, o.h)

    def subStates(self):
        r, c = self.find(self.matrix, self.symbol)
        res = []
        for name, (i, j) in {'上': (r - 1, c), '下': (r + 1, c), '左': (r, c - 1), '右': (r, c + 1)}.items():
            if -1 < i < 3 and -1 < j < 3:
                m = [row.copy() for row in self.matrix]
                m[r][c], m[i][j] = m[i][j], m[r][c]
                res.append(State(m, self, name))
        return res

    def showInfo(self):
        for row in self.matrix:
            print(*row, sep='  ')
        print('->')
