import heapq

GOAL = "135702684"
goal_pos = {}
for n in range(9):
    goal_pos[GOAL[n]] = (n // 3, n % 3)

def neighbours(board: str) -> list:
    zero = board.find('0')
    swaps = []
    if zero not in (0, 1, 2): swaps.append((zero - 3, zero))
    if zero not in (0, 3, 6): swaps.append((zero - 1, zero))
    if zero not in (2, 5, 8): swaps.append((zero, zero + 1))
    if zero not in (6, 7, 8): swaps.append((zero, zero + 3))
    return [board[:a] + board[b] + board[a+1:b] + board[a] + board[b+1:] for a, b in swaps]

def estimate(board: str) -> int:
    d = 0
    for n, c in enumerate(board):
        x, y = goal_pos[c]
        d += 0 if c == '0' else abs(x - n // 3) + abs(y - n % 3)
    return d

def fewest_moves(start: str) -> int:
    visited = {start}
    h = [(estimate(start), 0, start)]
    while h:
        cost, steps, state = heapq.heappop(h)
        if state == GOAL:
            return steps
        for s in neighbours(state):
            if s not in visited:
                visited.add(s)
                heapq.heappush(h, (steps + 1 + estimate(s), steps + 1, s))

if __name__ == "__main__":
    print(fewest_moves(input().strip()))
