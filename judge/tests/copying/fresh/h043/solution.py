"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    mat = [[board[3*i+j] for j in range(3)] for i in range(3)]
    x0, y0 = [(i, j) for i in range(3) for j in range(3) if mat[i][j] == '0'][0]
    ret = []
    for x, y in (x0+1, y0), (x0-1, y0), (x0, y0+1), (x0, y0-1):
        try:
            m2 = [r[:] for r in mat]
            m2[x0][y0], m2[x][y] = m2[x][y], '0'
            ret.append(''.join(sum(m2, [])))
        except IndexError:
            pass  # 越界
    return ret


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    ret = 0
    for c in board:
        if c == '0':
            continue
        p1, p2 = divmod(board.index(c), 3), divmod(GOAL.index(c), 3)
        ret += abs(p1[0]-p2[0]) + abs(p1[1]-p2[1])
    return ret


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    nodes = [(start, 0)]
    where = {start: 0}
    hp = [(0, 0)]
    while hp:
        k = heapq.heappop(hp)[1]
        st, g = nodes[k]
        print("debug", st, g)
        if st == GOAL:
            return g
        for nx in neighbours(st):
            if nx in where and nodes[where[nx]][1] <= g+1:
                continue
            where[nx] = len(nodes)
            nodes.append((nx, g+1))
            heapq.heappush(hp, (g+1+estimate(nx), where[nx]))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
