"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"
DIST = ["012123234", "101212323", "210321432",
        "123012123", "212101212", "321210321",
        "234123012", "323212101", "432321210"]


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    o = board.index("0")
    all_next = []
    for k, d in enumerate(DIST[o]):
        if d == "1":
            rest = list(board.replace(board[k], "0"))
            rest[o] = board[k]
            all_next.append("".join(rest))
    return all_next


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    n = 0
    for k in (0, 1, 2, 3, 5, 6, 7, 8):
        n += int(DIST[k][board.index(GOAL[k])])
    return n


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    # 按 f 值分层保存
    layers = {estimate(start): {start}}
    best = {start: 0}
    while layers:
        low = min(layers)
        group = layers.pop(low)
        if GOAL in group:
            return low
        for b in group:
            if best[b] + estimate(b) < low:
                continue
            for c in neighbours(b):
                if best.get(c, 50) > best[b] + 1:
                    best[c] = best[b] + 1
                    layers.setdefault(best[c] + estimate(c), set()).add(c)
    return None


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
