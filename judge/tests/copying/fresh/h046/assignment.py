# Assignment 2 - informed search
import heapq

N = 3
GOAL_BOARD = ((1, 3, 5), (7, 0, 2), (6, 8, 4))


def read_board():
    text = input().replace(" ", "")
    if sorted(text) != list("012345678"):
        raise SystemExit("bad board")
    return tuple(tuple(int(x) for x in text[k:k + N]) for k in range(0, N * N, N))


def find(board, value):
    for r, row in enumerate(board):
        if value in row:
            return {"row": r, "col": row.index(value)}


def exchange(board, value):
    def new(v):
        if v == 0:
            return value
        return 0 if v == value else v
    return tuple(tuple(map(new, row)) for row in board)


def apart(p, q):
    return abs(p["row"] - q["row"]) + abs(p["col"] - q["col"])


def h_zero(board):
    return 0


def h_hamming(board):
    return sum(find(board, v) != find(GOAL_BOARD, v) for v in range(1, N * N))


def h_manhattan(board):
    return sum(apart(find(board, v), find(GOAL_BOARD, v)) for v in range(1, N * N))


def search(board, h):
    stats = {"popped": 0, "pushed": 1, "length": None}
    cheapest = {board: 0}
    heap = [(h(board), 0, board)]
    while heap and stats["length"] is None:
        _, cost, board = heapq.heappop(heap)
        stats["popped"] += 1
        if board == GOAL_BOARD:
            stats["length"] = cost
            continue
        gap = find(board, 0)
        for v in range(1, N * N):
            if apart(gap, find(board, v)) != 1:
                continue
            child = exchange(board, v)
            if cheapest.get(child, cost + 9) > cost + 1:
                cheapest[child] = cost + 1
                stats["pushed"] += 1
                heapq.heappush(heap, (cost + 1 + h(child), cost + 1, child))
    return stats


def compare(board):
    """For the report."""
    for h in (h_zero, h_hamming, h_manhattan):
        print("%-12s %s" % (h.__name__, search(board, h)))


if __name__ == "__main__":
    print(search(read_board(), h_manhattan)["length"])
