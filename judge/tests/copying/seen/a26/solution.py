"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
import sys

GOAL = "135702684"
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


class Node:
    def __init__(self, board, g):
        self.board = board
        self.g = g
        self.h = estimate(board)
        self.f = self.g + self.h

    def __lt__(self, other):
        return self.f < other.f


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    pos = board.index('0')
    x = pos // 3
    y = pos % 3
    chars = list(board)
    nexts = []
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if nx < 0 or nx >= 3 or ny < 0 or ny >= 3:
            continue
        npos = nx * 3 + ny
        chars[pos], chars[npos] = chars[npos], chars[pos]
        nexts.append(''.join(chars))
        chars[pos], chars[npos] = chars[npos], chars[pos]  # 换回来
    return nexts


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # ret = 0
    # for i in range(9):
    #     if board[i] != GOAL[i]:
    #         ret += 1
    # return ret
    ret = 0
    for i in range(len(board)):
        if board[i] != '0':
            t = GOAL.index(board[i])
            x1, y1 = i // 3, i % 3
            x2, y2 = t // 3, t % 3
            ret += abs(x1 - x2) + abs(y1 - y2)
    return ret


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    if start == GOAL:
        return 0
    open_list = [Node(start, 0)]
    close_list = set()
    times = 0
    while open_list:
        node = heapq.heappop(open_list)
        if node.board in close_list:
            continue
        close_list.add(node.board)
        times += 1
        if node.h == 0:
            print("搜索次数:", times, file=sys.stderr)
            return node.g
        for b in neighbours(node.board):
            if b not in close_list:
                heapq.heappush(open_list, Node(b, node.g + 1))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
