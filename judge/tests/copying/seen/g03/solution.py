"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

import bisect

GOAL = "135702684"


def transpose(b):
    # 行列互换，这样上下移动就变成了左右移动
    return b[0::3] + b[1::3] + b[2::3]


def sideways(b):
    text = "|".join([b[:3], b[3:6], b[6:]])
    got = []
    for d in "12345678":
        if d + "0" in text:
            got.append(b.replace(d + "0", "0" + d))
        if "0" + d in text:
            got.append(b.replace("0" + d, d + "0"))
    return got


def row_gap(b, aim):
    gap = 0
    for d in "12345678":
        gap += abs(b.index(d) // 3 - aim.index(d) // 3)
    return gap


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    got = sideways(board)
    got.extend(map(transpose, sideways(transpose(board))))
    return got


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return row_gap(board, GOAL) + row_gap(transpose(board), transpose(GOAL))


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    # 列表始终有序，f取负，末尾就是最好的
    line = [(-estimate(start), 0, start)]
    finished = {}
    while GOAL not in finished:
        _, walked, b = line.pop()
        if b in finished:
            continue
        finished[b] = walked
        walked += 1
        for c in set(neighbours(b)).difference(finished):
            bisect.insort(line, (-walked - estimate(c), walked, c))
    return finished[GOAL]


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
