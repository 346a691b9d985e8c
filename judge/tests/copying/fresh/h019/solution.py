"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import bisect

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    # 每行后面补一个#，就不用判断左右越界了
    pad = "####" + board[:3] + "#" + board[3:6] + "#" + board[6:] + "#####"
    kong = pad.index("0")
    jieguo = []
    for off in (-4, -1, 1, 4):
        if pad[kong + off] == "#":
            continue
        tmp = list(pad)
        tmp[kong] = pad[kong + off]
        tmp[kong + off] = "0"
        jieguo.append("".join(tmp).replace("#", ""))
    return jieguo


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    hang = 0
    lie = 0
    for n in range(1, 9):
        hang += abs(board.find(str(n)) // 3 - GOAL.find(str(n)) // 3)
        lie += abs(board.find(str(n)) % 3 - GOAL.find(str(n)) % 3)
    return hang + lie


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    duilie = [(-estimate(start), 0, start)]  # 取负数，最小的在最后
    zouguo = []
    while duilie != []:
        f, bushu, qipan = duilie.pop()
        if qipan == GOAL:
            return bushu
        if qipan in zouguo:
            continue
        zouguo.append(qipan)
        bushu = bushu + 1
        for xin in neighbours(qipan):
            bisect.insort(duilie, (-bushu - estimate(xin), bushu, xin))
    return 0


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
