"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"


# 数据结构课写的最小堆，不知道能不能import所以自己写了
class MinHeap:
    def __init__(self):
        self.arr = []

    def size(self):
        return len(self.arr)

    def push(self, item):
        self.arr.append(item)
        i = self.size() - 1
        while i > 0:
            fa = (i - 1) // 2
            if self.arr[fa][0] <= self.arr[i][0]:
                break
            self.arr[fa], self.arr[i] = self.arr[i], self.arr[fa]
            i = fa

    def pop(self):
        self.arr[0], self.arr[-1] = self.arr[-1], self.arr[0]
        top = self.arr.pop()
        i = 0
        while True:
            left, right, mi = 2 * i + 1, 2 * i + 2, i
            if left < self.size() and self.arr[left][0] < self.arr[mi][0]:
                mi = left
            if right < self.size() and self.arr[right][0] < self.arr[mi][0]:
                mi = right
            if mi == i:
                return top
            self.arr[mi], self.arr[i] = self.arr[i], self.arr[mi]
            i = mi


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    dx = [1, -1, 0, 0]
    dy = [0, 0, 1, -1]
    pos0 = board.index("0")
    nexts = []
    for k in range(4):
        x = pos0 // 3 + dx[k]
        y = pos0 % 3 + dy[k]
        if x < 0 or y < 0 or x > 2 or y > 2:
            continue  # 越界
        chars = [ch for ch in board]
        chars[pos0] = board[x * 3 + y]
        chars[x * 3 + y] = board[pos0]
        nexts.append("".join(chars))
    return nexts


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    hang = {"1": 0, "3": 0, "5": 0, "7": 1, "2": 1, "6": 2, "8": 2, "4": 2}
    lie = {"1": 0, "7": 0, "6": 0, "3": 1, "8": 1, "5": 2, "2": 2, "4": 2}
    dis = 0
    for k in range(len(board)):
        if board[k] in hang:
            dis += abs(hang[board[k]] - k // 3)
            dis += abs(lie[board[k]] - k % 3)
    return dis


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    h = MinHeap()
    best = dict()
    h.push((estimate(start), start, 0))
    best[start] = 0
    while h.size():
        _, state, g = h.pop()
        if state == GOAL:
            return g
        if g == best[state]:
            for ns in neighbours(state):
                if ns not in best:  # 没见过
                    best[ns] = g + 1
                    h.push((g + 1 + estimate(ns), ns, g + 1))
                elif best[ns] > g + 1:  # 见过但是现在更短
                    best[ns] = g + 1
                    h.push((g + 1 + estimate(ns), ns, g + 1))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
