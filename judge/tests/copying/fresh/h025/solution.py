"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    n = 0
    while board[n] != "0":
        n += 1
    if n == 0:
        can = [1, 3]
    elif n == 1:
        can = [0, 2, 4]
    elif n == 2:
        can = [1, 5]
    elif n == 3:
        can = [0, 4, 6]
    elif n == 4:
        can = [1, 3, 5, 7]
    elif n == 5:
        can = [2, 4, 8]
    elif n == 6:
        can = [3, 7]
    elif n == 7:
        can = [4, 6, 8]
    else:
        can = [5, 7]
    L = []
    for m in can:
        s = ""
        for i in range(0, 9):
            if i == n:
                s += board[m]
            elif i == m:
                s += "0"
            else:
                s += board[i]
        L.append(s)
    return L


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    same = 0
    for i in range(0, 9):
        if board[i] == GOAL[i]:
            same += 1
    return 9 - same


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    B = [start]
    G = [0]
    F = [estimate(start)]
    old = {start}
    while len(B) > 0:
        i = F.index(min(F))
        b = B.pop(i)
        g = G.pop(i)
        F.pop(i)
        if b == GOAL:
            return g
        for c in neighbours(b):
            if not c in old:
                old.add(c)
                B.append(c)
                G.append(g + 1)
                F.append(g + 1 + estimate(c))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
