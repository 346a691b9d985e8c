# Forest Gems assignment
# A* with manhattan heuristic

import heapq


class Board:
    goalGrid = ((1, 3, 5), (7, 0, 2), (6, 8, 4))

    def __init__(self, grid, movesMade=0):
        self.grid = grid
        self.movesMade = movesMade
        self.cost = movesMade + self.getManhattan()

    def __lt__(self, other):
        if self.cost == other.cost:
            return self.movesMade > other.movesMade
        return self.cost < other.cost

    def __str__(self):
        return "\n".join(" ".join(str(n) for n in row) for row in self.grid)

    @staticmethod
    def locate(grid, value):
        for r, row in enumerate(grid):
            if value in row:
                return (r, row.index(value))

    def getManhattan(self):
        result = 0
        for value in range(1, 9):
            mine = Board.locate(self.grid, value)
            wanted = Board.locate(Board.goalGrid, value)
            result += abs(mine[0] - wanted[0])
            result += abs(mine[1] - wanted[1])
        return result

    def isSolved(self):
        return self.grid == Board.goalGrid

    def slide(self, rowChange, colChange):
        r, c = Board.locate(self.grid, 0)
        newR = r + rowChange
        newC = c + colChange
        if newR not in range(3) or newC not in range(3):
            return None
        rows = [list(row) for row in self.grid]
        rows[r][c], rows[newR][newC] = rows[newR][newC], rows[r][c]
        return Board(tuple(tuple(row) for row in rows), self.movesMade + 1)

    def getChildren(self):
        tries = [self.slide(-1, 0), self.slide(1, 0), self.slide(0, -1), self.slide(0, 1)]
        return [t for t in tries if t is not None]


class Solver:
    def __init__(self, firstBoard):
        self.fringe = [firstBoard]
        self.explored = set()

    def run(self):
        while self.fringe:
            board = heapq.heappop(self.fringe)
            if board.isSolved():
                return board
            if board.grid not in self.explored:
                self.explored.add(board.grid)
                for child in board.getChildren():
                    if child.grid not in self.explored:
                        heapq.heappush(self.fringe, child)
        return None


def main():
    text = input("Enter the starting board: ")
    digits = [int(ch) for ch in text if ch.isdigit()]
    grid = (tuple(digits[:3]), tuple(digits[3:6]), tuple(digits[6:]))
    answer = Solver(Board(grid)).run()
    if answer is None:
        print("No solution")
    else:
        print("Fewest moves:", answer.movesMade)


main()
