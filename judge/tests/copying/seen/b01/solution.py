"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    res = []
    pos = board.index("0")
    x, y = pos // 3, pos % 3
    # 上下左右四个方向
    for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < 3 and 0 <= ny < 3:
            lst = list(board)
            npos = nx * 3 + ny
            lst[pos], lst[npos] = lst[npos], lst[pos]
            res.append("".join(lst))
    return res


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    dis = 0
    for i in range(9):
        if board[i] == "0":  # 空格不算
            continue
        j = GOAL.index(board[i])
        dis += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return dis


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = {start: 0}
    heap = [(estimate(start), 0, start)]
    while heap:
        f, g, board = heapq.heappop(heap)
        if g > best[board]:
            continue
        if board == GOAL:
            return g
        for nxt in neighbours(board):
            # 更新步骤
            if nxt not in best or g + 1 < best[nxt]:
                best[nxt] = g + 1
                heapq.heappush(heap, (g + 1 + estimate(nxt), g + 1, nxt))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
