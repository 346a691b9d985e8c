"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import sys
from collections import namedtuple
from heapq import *

GOAL = "135702684"
DEBUG = False

Entry = namedtuple("Entry", ["f", "h", "board"])


def log(*things):
    if DEBUG:
        print(*things, file=sys.stderr)


def left(b, z):
    if z % 3 == 0:
        return None
    return b[:z - 1] + "0" + b[z - 1] + b[z + 1:]


def right(b, z):
    if z % 3 == 2:
        return None
    return b[:z] + b[z + 1] + "0" + b[z + 2:]


def up(b, z):
    if z < 3:
        return None
    return b[:z - 3] + "0" + b[z - 2:z] + b[z - 3] + b[z + 1:]


def down(b, z):
    if z > 5:
        return None
    return b[:z] + b[z + 3] + b[z + 1:z + 3] + "0" + b[z + 4:]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    z = board.find("0")
    tries = [left(board, z), right(board, z), up(board, z), down(board, z)]
    return [t for t in tries if t is not None]


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    vertical = horizontal = 0
    for place, gem in enumerate(board):
        if int(gem) > 0:
            vertical += abs(GOAL.find(gem) // 3 - place // 3)
            horizontal += abs(GOAL.find(gem) % 3 - place % 3)
    return vertical + horizontal


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    h = estimate(start)
    fringe = [Entry(h, h, start)]
    best = {start: 0}
    while fringe:
        e = heappop(fringe)
        g = e.f - e.h
        log("popped", e, "g =", g)
        if e.h == 0:  # only the goal has h = 0
            log(len(best), "boards seen")
            return g
        if best[e.board] < g:
            continue
        for option in neighbours(e.board):
            old = best.get(option)
            if old is None or old > g + 1:
                best[option] = g + 1
                h = estimate(option)
                heappush(fringe, Entry(g + 1 + h, h, option))
    raise Exception("should not get here")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
