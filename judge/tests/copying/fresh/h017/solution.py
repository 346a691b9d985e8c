"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。"""
import heapq

GOAL = "135702684"
MOVES = ("13", "024", "15", "046", "1357", "248", "37", "468", "57")

def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    def slide(k):
        filled = board.replace("0", board[k])
        return filled[:k] + "0" + filled[k + 1:]
    return [slide(int(k)) for k in MOVES[board.index("0")]]

def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum(abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
               for i, j in enumerate(map(GOAL.index, board)) if j != 4)

def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best = dict()
    best[start] = 0
    pq = []
    heapq.heappush(pq, (estimate(start), 0, start))
    while len(pq) > 0:
        item = heapq.heappop(pq)
        g, board = item[1], item[2]
        if g > best[board]:
            continue
        elif board == GOAL:
            break
        for next in neighbours(board):
            if next not in best.keys() or g + 1 < best[next]:
                best[next] = g + 1
                f = g + 1 + estimate(next)
                heapq.heappush(pq, (f, g + 1, next))
    return best[GOAL]

if __name__ == "__main__":
    print(fewest_moves(input().strip()))
