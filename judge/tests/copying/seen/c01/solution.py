"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    res = []
    z = board.index("0")
    x, y = z // 3, z % 3
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 0 <= x + dx < 3 and 0 <= y + dy < 3:
            k = (x + dx) * 3 + y + dy
            b = list(board)
            b[z], b[k] = b[k], b[z]
            res.append("".join(b))
    return res


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    h = 0
    for i in range(9):
        if board[i] != "0":
            j = GOAL.index(board[i])
            h += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return h


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    q = [(estimate(start), 0, start)]
    while q:
        f, g, board = heapq.heappop(q)
        if g > best[board]:
            continue
        if board == GOAL:
            return g
        for nxt in neighbours(board):
            if nxt not in best or g + 1 < best[nxt]:
                best[nxt] = g + 1
                heapq.heappush(q, (g + 1 + estimate(nxt), g + 1, nxt))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
