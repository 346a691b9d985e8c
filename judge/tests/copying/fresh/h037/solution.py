"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。"""
from heapq import heappush as push, heappop as pop

GOAL = "135702684"
R = dict(zip(GOAL, [0, 0, 0, 1, 1, 1, 2, 2, 2]))
C = dict(zip(GOAL, [0, 1, 2] * 3))

def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    a, b = board.split("0")
    ns = []
    if len(a) % 3: ns.append(a[:-1] + "0" + a[-1] + b)
    if len(b) % 3: ns.append(a + b[0] + "0" + b[1:])
    if len(a) > 2: ns.append(a[:-3] + "0" + a[-2:] + a[-3] + b)
    if len(b) > 2: ns.append(a + b[2] + b[:2] + "0" + b[3:])
    return ns

def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    return sum([abs(R[x] - R[y]) + abs(C[x] - C[y]) for x, y in zip(board, GOAL) if x != "0"])

def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    q = []
    push(q, (0, 0, start))
    best = {start: 0}
    while q:
        _, g, s = pop(q)
        if g > best[s]: continue
        if s == GOAL: return g
        g += 1
        for t in neighbours(s):
            if g < best.get(t, 1 << 30):
                best[t] = g
                push(q, (g + estimate(t), g, t))

if __name__ == "__main__":
    print(fewest_moves(input().strip()))
