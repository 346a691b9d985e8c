"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"


def to_grid(board):
    return [list(board[0:3]), list(board[3:6]), list(board[6:9])]


def to_str(grid):
    s = ""
    for line in grid:
        for ch in line:
            s += ch
    return s


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    result = []
    x = board.index("0") // 3
    y = board.index("0") % 3
    dx = [0, 0, 1, -1]
    dy = [1, -1, 0, 0]
    for k in range(4):
        xx = x + dx[k]
        yy = y + dy[k]
        if xx >= 0 and xx <= 2 and yy >= 0 and yy <= 2:
            grid = to_grid(board)
            grid[x][y], grid[xx][yy] = grid[xx][yy], grid[x][y]
            result.append(to_str(grid))
    return result


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    sum = 0
    for i in range(9):
        for j in range(9):
            if board[i] == GOAL[j] and board[i] != "0":
                sum = sum + abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return sum


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    # 堆不太会用，f都是整数，就按f分桶，每次从最小的桶里拿
    tong = [[] for i in range(100)]
    best = {start: 0}
    f = estimate(start)
    tong[f].append((start, 0))
    while f < 100:
        if len(tong[f]) == 0:
            f += 1
            continue
        board, g = tong[f].pop()
        if g > best[board]:  # 过时的记录
            continue
        if board == GOAL:
            return g
        lst = neighbours(board)
        for b in lst:
            if b not in best:  # 没见过
                best[b] = g + 1
                tong[g + 1 + estimate(b)].append((b, g + 1))
            elif g + 1 < best[b]:  # 更新步骤
                best[b] = g + 1
                tong[g + 1 + estimate(b)].append((b, g + 1))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
