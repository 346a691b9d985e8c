"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
from frontier import Frontier

GOAL = "135702684"


def inside(r, c):
    return 0 <= r <= 2 and 0 <= c <= 2


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    grid = {divmod(k, 3): v for k, v in enumerate(board)}
    r, c = divmod(board.find("0"), 3)
    answer = []
    for spot in [(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)]:
        if inside(*spot):
            after = {**grid, spot: "0", (r, c): grid[spot]}
            answer.append("".join(after.values()))
    return answer


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    steps = 0
    for k, (mine, theirs) in enumerate(zip(board, GOAL)):
        if mine not in ("0", theirs):
            r, c = divmod(GOAL.index(mine), 3)
            steps += abs(k // 3 - r) + abs(k % 3 - c)
    return steps


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    fr = Frontier(estimate)
    fr.relax(start, 0)
    for board, g in fr:
        if board == GOAL:
            return g
        for n in neighbours(board):
            fr.relax(n, g + 1)


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
