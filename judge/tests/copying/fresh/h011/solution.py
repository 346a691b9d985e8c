from heapq import *

GOAL = "135702684"


def neighbours(board: str) -> list:
    i = board.find("0")
    js = [j for j in (i - 3, i + 3) if 0 <= j < 9]
    js += [j for j in (i - 1, i + 1) if j // 3 == i // 3]
    return ["".join(board[j] if k == i else "0" if k == j else board[k] for k in range(9)) for j in js]


def estimate(board: str) -> int:
    h = 0
    for ch in "12345678":
        a, b = divmod(board.find(ch), 3)
        c, d = divmod(GOAL.find(ch), 3)
        h += abs(a - c) + abs(b - d)
    return h


def fewest_moves(start: str) -> int:
    best, heap = {start: 0}, []
    g, cur = 0, start
    while cur != GOAL:
        if g <= best[cur]:
            for nb in neighbours(cur):
                if best.get(nb, 1000) > g + 1:
                    best[nb] = g + 1
                    heappush(heap, (best[nb] + estimate(nb), best[nb], nb))
        _, g, cur = heappop(heap)
    return g


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
