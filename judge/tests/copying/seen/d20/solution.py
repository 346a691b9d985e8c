import heapq

GOAL = "135702684"

def neighbours(board: str) -> list:
    i = board.index('0')
    result = []
    for d in (-3, 3, -1, 1):
        j = i + d
        if j < 0 or j > 8 or (abs(d) == 1 and i // 3 != j // 3):
            continue
        s = list(board)
        s[i], s[j] = s[j], s[i]
        result.append(''.join(s))
    return result

def estimate(board: str) -> int:
    h = 0
    for i in range(9):
        if board[i] == '0':
            continue
        k = GOAL.index(board[i])
        h += abs(i // 3 - k // 3) + abs(i % 3 - k % 3)
    return h

def fewest_moves(start: str) -> int:
    pq = []
    best = {start: 0}
    heapq.heappush(pq, (estimate(start), 0, start))
    while pq:
        f, g, cur = heapq.heappop(pq)
        if cur == GOAL:
            return g
        if g > best[cur]:
            continue
        ng = g + 1
        for nb in neighbours(cur):
            if nb not in best or ng < best[nb]:
                best[nb] = ng
                heapq.heappush(pq, (ng + estimate(nb), ng, nb))
    return -1

if __name__ == "__main__":
    print(fewest_moves(input().strip()))
