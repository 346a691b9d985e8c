"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
import re

GOAL = "135702684"
RULES = [(r"0(\d)", r"\g<1>0"), (r"(\d)0", r"0\1"),
         (r"0(...)(\d)", r"\2\g<1>0"), (r"(\d)(...)0", r"0\2\1")]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    text = "/".join(re.findall("...", board))
    out = []
    for pattern, repl in RULES:
        changed, n = re.subn(pattern, repl, text)
        if n:
            out.append(changed.replace("/", ""))
    return out


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    now = sorted(range(9), key=board.__getitem__)[1:]
    then = sorted(range(9), key=GOAL.__getitem__)[1:]
    vertical = sum(abs(p // 3 - q // 3) for p, q in zip(now, then))
    sideways = sum(abs(p % 3 - q % 3) for p, q in zip(now, then))
    return vertical + sideways


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    final = {}
    heap = [(0, 0, start)]
    try:
        while True:
            g, board = heapq.heappop(heap)[1:]
            if board == GOAL:
                return g
            if final.get(board, 999) <= g:
                continue
            final[board] = g
            for n in set(neighbours(board)).difference(final):
                heapq.heappush(heap, (estimate(n) + g + 1, g + 1, n))
    except IndexError:
        return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
