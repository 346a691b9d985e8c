"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from operator import itemgetter

GOAL = "135702684"

# one permutation for every legal move, indexed by the blank's cell
PERMS = [[] for _ in range(9)]
for u, v in [(0, 1), (1, 2), (3, 4), (4, 5), (6, 7), (7, 8),
             (0, 3), (3, 6), (1, 4), (4, 7), (2, 5), (5, 8)]:
    order = list(range(9))
    order[u], order[v] = v, u
    PERMS[u].append(itemgetter(*order))
    PERMS[v].append(itemgetter(*order))


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    return ["".join(p(board)) for p in PERMS[board.index("0")]]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    def away(i):
        j = GOAL.index(board[i])
        return 0 if board[i] == "0" else abs(j % 3 - i % 3) + abs(j // 3 - i // 3)
    return sum(map(away, range(9)))


def merge(a, b):
    """Skew heap: (key, left, right)."""
    if a is None or b is None:
        return a or b
    if b[0] < a[0]:
        a, b = b, a
    return a[0], merge(a[2], b), a[1]


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    root = ((estimate(start), start), None, None)
    while root:
        (_, board), left, right = root
        if board == GOAL:
            return best[board]
        root = merge(left, right)
        g = best[board] + 1
        for b in [n for n in neighbours(board) if best.get(n, 64) > g]:
            best[b] = g
            root = merge(root, ((g + estimate(b), b), None, None))
    assert False, "every board is solvable"


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
