import heapq
GOAL = "135702684"

def neighbours(board: str) -> list:
    result = []
    idx = board.index('0')
    for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        row = idx // 3 + dr
        col = idx % 3 + dc
        if row in (0, 1, 2) and col in (0, 1, 2):
            gem = board[row * 3 + col]
            result.append(gem.join(part.replace(gem, '0') for part in board.split('0')))
    return result

def estimate(board: str) -> int:
    h = 0
    for idx in range(len(board)):
        target = GOAL.find(board[idx])
        h += abs(idx // 3 - target // 3)
        h += abs(idx % 3 - target % 3)
    return h

def fewest_moves(start: str) -> int:
    heap = [(0, start, 0)]
    best = {start: 0}
    parent = {}
    while heap:
        _, board, g = heapq.heappop(heap)
        if board == GOAL:
            return g
        new_g = g + 1
        for nb in neighbours(board):
            if nb in best and best[nb] <= new_g:
                continue
            parent[nb] = board
            best[nb] = new_g
            heapq.heappush(heap, (new_g + estimate(nb), nb, new_g))
    return -1

if __name__ == "__main__":
    print(fewest_moves(input().strip()))
