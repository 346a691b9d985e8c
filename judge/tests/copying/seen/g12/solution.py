"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"

# 手算的表：TABLE[数字][位置] = 离目标几步
TABLE = {
    "0": "000000000",
    "1": "012123234",
    "3": "101212323",
    "5": "210321432",
    "7": "123012123",
    "2": "321210321",
    "6": "234123012",
    "8": "323212101",
    "4": "432321210",
}


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    a, b, c, d, e, f, g, h, i = board
    if a == "0":
        r = [b+a+c+d+e+f+g+h+i, d+b+c+a+e+f+g+h+i]
    if b == "0":
        r = [b+a+c+d+e+f+g+h+i, a+c+b+d+e+f+g+h+i, a+e+c+d+b+f+g+h+i]
    if c == "0":
        r = [a+c+b+d+e+f+g+h+i, a+b+f+d+e+c+g+h+i]
    if d == "0":
        r = [d+b+c+a+e+f+g+h+i, a+b+c+e+d+f+g+h+i, a+b+c+g+e+f+d+h+i]
    if e == "0":
        r = [a+e+c+d+b+f+g+h+i, a+b+c+e+d+f+g+h+i, a+b+c+d+f+e+g+h+i, a+b+c+d+h+f+g+e+i]
    if f == "0":
        r = [a+b+f+d+e+c+g+h+i, a+b+c+d+f+e+g+h+i, a+b+c+d+e+i+g+h+f]
    if g == "0":
        r = [a+b+c+g+e+f+d+h+i, a+b+c+d+e+f+h+g+i]
    if h == "0":
        r = [a+b+c+d+h+f+g+e+i, a+b+c+d+e+f+h+g+i, a+b+c+d+e+f+g+i+h]
    if i == "0":
        r = [a+b+c+d+e+i+g+h+f, a+b+c+d+e+f+g+i+h]
    return r


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    he = 0
    weizhi = 0
    for shuzi in board:
        he += int(TABLE[shuzi][weizhi])
        weizhi += 1
    return he


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    G = {start: 0}
    F = {start: estimate(start)}   # 只放还没考察的
    while F:
        m = min(F, key=F.get)
        if m == GOAL:
            return F[m]
        del F[m]
        genghao = [n for n in neighbours(m) if n not in G or G[n] - G[m] > 1]
        for n in genghao:
            G[n] = G[m] + 1
            F[n] = G[n] + estimate(n)


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
