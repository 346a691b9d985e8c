"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


class State:
    def __init__(self, board, g):
        self.board = board
        self.g = g
        self.h = estimate(board)

    def __lt__(self, o):
        if self.g + self.h == o.g + o.h:
            return self.h < o.h
        return self.g + self.h < o.g + o.h


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    arr = list(board)
    pos = arr.index('0')
    lst = []
    for k in range(4):
        x = pos // 3 + dx[k]
        y = pos % 3 + dy[k]
        if x == -1 or x == 3 or y == -1 or y == 3:
            continue
        npos = 3 * x + y
        arr[pos], arr[npos] = arr[npos], arr[pos]
        lst.append(''.join(arr))
        arr[pos], arr[npos] = arr[npos], arr[pos]  # 换回来
    return lst


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    place = {'1': (0, 0), '3': (0, 1), '5': (0, 2), '7': (1, 0),
             '2': (1, 2), '6': (2, 0), '8': (2, 1), '4': (2, 2)}
    dis = 0
    for x in range(3):
        for y in range(3):
            tx, ty = place.get(board[x * 3 + y], (x, y))
            dis += abs(tx - x) + abs(ty - y)
    return dis


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    open_list = [State(start, 0)]
    record = {start: open_list[0]}
    while open_list:
        s = heapq.heappop(open_list)
        if record[s.board] is not s:
            continue
        if s.h == 0:
            return s.g
        for b in neighbours(s.board):
            old = record.get(b)
            if old is None or old.g > s.g + 1:
                record[b] = State(b, s.g + 1)
                heapq.heappush(open_list, record[b])
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
