from heapq import heappush, heappop

DELTA = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def must_leave(seq):
    """Tiles to take out so that the rest are in increasing order."""
    longest = [1] * len(seq)
    for i in range(len(seq)):
        for j in range(i):
            if seq[j] < seq[i]:
                longest[i] = max(longest[i], longest[j] + 1)
    return len(seq) - max(longest, default=0)


class TilePuzzle(object):

    def __init__(self, board):
        self.board = [list(row) for row in board]
        self.m, self.n = len(board), len(board[0])
        for r, row in enumerate(board):
            if 0 in row:
                self.blank = (r, row.index(0))

    def copy(self):
        return TilePuzzle(self.board)

    def frozen(self):
        return tuple(map(tuple, self.board))

    def perform_move(self, direction):
        r, c = self.blank
        nr, nc = r + DELTA[direction][0], c + DELTA[direction][1]
        if not (0 <= nr < self.m and 0 <= nc < self.n):
            return False
        self.board[r][c], self.board[nr][nc] = self.board[nr][nc], 0
        self.blank = (nr, nc)
        return True

    def is_solved(self):
        return sum(self.board, []) == list(range(1, self.m * self.n)) + [0]

    def successors(self):
        for direction in DELTA:
            other = self.copy()
            if other.perform_move(direction):
                yield direction, other

    def estimate(self):
        h = 0
        for r, row in enumerate(self.board):
            for c, t in enumerate(row):
                if t:
                    h += abs((t - 1) // self.n - r) + abs((t - 1) % self.n - c)
            h += 2 * must_leave([t for t in row if t and (t - 1) // self.n == r])
        for c, col in enumerate(zip(*self.board)):
            h += 2 * must_leave([t for t in col if t and (t - 1) % self.n == c])
        return h

    def find_solution_a_star(self):
        frontier = [(self.estimate(), [], self)]
        cost = {self.frozen(): 0}
        while frontier:
            _, moves, puzzle = heappop(frontier)
            if len(moves) > cost[puzzle.frozen()]:
                continue
            if puzzle.is_solved():
                return moves
            for move, child in puzzle.successors():
                key, g = child.frozen(), len(moves) + 1
                if g < cost.get(key, float("inf")):
                    cost[key] = g
                    heappush(frontier, (g + child.estimate(), moves + [move], child))
        return None
