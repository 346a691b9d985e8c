import heapq


def longest_increasing(seq):
    best = []
    for i, v in enumerate(seq):
        best.append(1 + max([best[j] for j in range(i) if seq[j] < v], default=0))
    return max(best, default=0)


class TilePuzzle(object):
    DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

    def __init__(self, board):
        self.board = [list(row) for row in board]
        self.rows, self.cols = len(board), len(board[0])
        self.gap = next((r, row.index(0)) for r, row in enumerate(self.board) if 0 in row)

    def copy(self):
        return TilePuzzle(self.board)

    def key(self):
        return tuple(map(tuple, self.board))

    def perform_move(self, direction):
        dr, dc = self.DIRECTIONS[direction]
        r, c = self.gap
        if not (0 <= r + dr < self.rows and 0 <= c + dc < self.cols):
            return False
        self.board[r][c] = self.board[r + dr][c + dc]
        self.board[r + dr][c + dc] = 0
        self.gap = (r + dr, c + dc)
        return True

    def is_solved(self):
        return sum(self.board, []) == list(range(1, self.rows * self.cols)) + [0]

    def successors(self):
        for direction in self.DIRECTIONS:
            other = self.copy()
            if other.perform_move(direction):
                yield direction, other

    def estimate(self):
        total = 0
        in_row = [[] for _ in range(self.rows)]
        in_col = [[] for _ in range(self.cols)]
        for r in range(self.rows):
            for c in range(self.cols):
                tile = self.board[r][c]
                if tile:
                    gr, gc = divmod(tile - 1, self.cols)
                    total += abs(r - gr) + abs(c - gc)
                    if gr == r:
                        in_row[r].append(tile)
                    if gc == c:
                        in_col[c].append(tile)
        # a tile that has to step out of its line costs two more moves
        for line in in_row + in_col:
            total += 2 * (len(line) - longest_increasing(line))
        return total

    def find_solution_a_star(self):
        heap = [(self.estimate(), [], self)]
        cheapest = {self.key(): 0}
        while heap:
            _, moves, puzzle = heapq.heappop(heap)
            if puzzle.is_solved():
                return moves
            if len(moves) > cheapest[puzzle.key()]:
                continue
            for move, other in puzzle.successors():
                g = len(moves) + 1
                if g < cheapest.get(other.key(), float("inf")):
                    cheapest[other.key()] = g
                    heapq.heappush(heap, (g + other.estimate(), moves + [move], other))
