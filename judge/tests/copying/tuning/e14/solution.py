"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq as hq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    out = []
    i = board.index("0")
    for d in [1, -1, 3, -3]:
        if 0 <= i + d <= 8:
            b = [x for x in board]
            b[i], b[i + d] = b[i + d], b[i]
            out += ["".join(b)]
    return out


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum([abs(i // 3 - GOAL.index(x) // 3) + abs(i % 3 - GOAL.index(x) % 3)
                for i, x in enumerate(board) if x != "0"])


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = dict()
    best[start] = 0
    pq = [(0, start, 0)]
    while pq:
        _, board, g = hq.heappop(pq)
        if g > best[board]: continue
        if board == GOAL: return g
        for next in neighbours(board):
            if (next not in best) or (g + 1 < best[next]):
                best[next] = g + 1
                hq.heappush(pq, (best[next] + estimate(next), next, best[next]))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
