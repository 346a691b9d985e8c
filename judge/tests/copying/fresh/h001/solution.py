"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    z = board.index("0")
    r, c = divmod(z, 3)
    out = []
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < 3 and 0 <= nc < 3:
            b = list(board)
            b[z], b[nr * 3 + nc] = b[nr * 3 + nc], b[z]
            out.append("".join(b))
    return out


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    total = 0
    for i, t in enumerate(board):
        if t != "0":
            j = GOAL.index(t)
            total += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return total


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    queue = [(estimate(start), 0, start)]
    while queue:
        f, g, board = heapq.heappop(queue)
        if g > best[board]:
            continue
        if board == GOAL:
            return g
        for nxt in neighbours(board):
            if nxt not in best or g + 1 < best[nxt]:
                best[nxt] = g + 1
                heapq.heappush(queue, (g + 1 + estimate(nxt), g + 1, nxt))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
