"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import heapq as hq

GOAL = "135702684"
POS = {c: (i // 3, i % 3) for i, c in enumerate(GOAL)}


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    z = board.index("0")
    near = [i for i in range(9) if abs(i // 3 - z // 3) + abs(i % 3 - z % 3) == 1]
    return [board.translate(str.maketrans("0" + board[i], board[i] + "0")) for i in near]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum(abs(i // 3 - POS[c][0]) + abs(i % 3 - POS[c][1]) for i, c in enumerate(board) if c != "0")


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best, queue = {start: 0}, []
    hq.heappush(queue, (0, 0, start))
    while queue:
        _, g, cur = hq.heappop(queue)
        if cur == GOAL:
            return g
        if g == best[cur]:  # 过时的不扩展
            for n in neighbours(cur):
                if best.get(n, float("inf")) > g + 1:
                    best[n] = g + 1
                    hq.heappush(queue, (best[n] + estimate(n), best[n], n))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
