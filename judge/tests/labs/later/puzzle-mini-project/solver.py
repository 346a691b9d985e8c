import heapq

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def legal_moves(board):
    """squares whose tile can slide into the gap"""
    z = board.index(0)
    return [i for i in (z - 3, z + 3, z - 1, z + 1) if 0 <= i < 9 and (i // 3 == z // 3 or i % 3 == z % 3)]


def apply_move(board, i):
    return tuple(board[i] if v == 0 else 0 if v == board[i] else v for v in board)


class Solver:
    def __init__(self, board):
        self.board = tuple(board)
        self.moves = None
        self.explored = 0

    @staticmethod
    def estimate(b):
        return sum(abs((v - 1) % 3 - i % 3) + abs((v - 1) // 3 - i // 3) for i, v in enumerate(b) if v)

    def run(self):
        heap = [(self.estimate(self.board), self.board, [])]
        closed = set()
        while heap:
            _, b, moves = heapq.heappop(heap)
            if b == GOAL:
                self.moves = moves
                return True
            if b in closed:
                continue
            closed.add(b)
            self.explored += 1
            for i in legal_moves(b):
                nb = apply_move(b, i)
                if nb not in closed:
                    heapq.heappush(heap, (len(moves) + 1 + self.estimate(nb), nb, moves + [i]))
        return False
