import heapq

GOAL = "135702684"


def neighbours(board: str) -> list:
    i = board.index("0")
    result = []
    for j, ok in ((i - 3, i > 2), (i + 3, i < 6), (i - 1, i % 3 > 0), (i + 1, i % 3 < 2)):
        if ok:
            tiles = list(board)
            tiles[i], tiles[j] = tiles[j], tiles[i]
            result.append("".join(tiles))
    return result


def estimate(board: str) -> int:
    total = 0
    for tile in "12345678":
        r1, c1 = divmod(board.index(tile), 3)
        r2, c2 = divmod(GOAL.index(tile), 3)
        total += abs(r1 - r2) + abs(c1 - c2)
    return total


def fewest_moves(start: str) -> int:
    queue = [(estimate(start), 0, start)]
    best = {start: 0}
    while queue:
        _, g, board = heapq.heappop(queue)
        if g > best[board]:
            continue
        if board == GOAL:
            return g
        for next in neighbours(board):
            if g + 1 < best.get(next, float("inf")):
                best[next] = g + 1
                heapq.heappush(queue, (best[next] + estimate(next), best[next], next))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
