import heapq
GOAL = "135702684"

def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    z = board.find("0")
    result = []
    for j in range(9):
        if abs(z // 3 - j // 3) + abs(z % 3 - j % 3) == 1:
            s = list(board)
            s[z], s[j] = s[j], s[z]
            result.append("".join(s))
    return result

def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    # 不在位的数字个数
    return len([1 for a, b in zip(board, GOAL) if a != b and a != "0"])

def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    q, best = [(estimate(start), 0, start)], {start: 0}
    while q:
        f, g, cur = heapq.heappop(q)
        if cur == GOAL:
            return g
        if g <= best[cur]:
            for nb in neighbours(cur):
                if best.get(nb, float("inf")) > g + 1:
                    best[nb] = g + 1
                    heapq.heappush(q, (best[nb] + estimate(nb), g + 1, nb))
    return -1

if __name__ == "__main__":
    print(fewest_moves(input().strip()))
