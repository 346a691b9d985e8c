"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    z = board.index("0")
    out = []
    for k in range(9):
        if abs(k // 3 - z // 3) + abs(k % 3 - z % 3) == 1:
            out.append(board.translate(str.maketrans("0" + board[k], board[k] + "0")))
    return out


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    pairs = [(board.index(t), GOAL.index(t)) for t in "12345678"]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairs)


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    queue = [(estimate(start), 0, start)]
    while queue:
        _, g, board = heapq.heappop(queue)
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
