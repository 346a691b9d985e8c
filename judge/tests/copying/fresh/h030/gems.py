from queue import PriorityQueue

def h(board, goal):
    dist = 0
    for n in '12345678':
        diff_row = board.index(n) // 3 - goal.index(n) // 3
        diff_col = board.index(n) % 3 - goal.index(n) % 3
        dist += abs(diff_row) + abs(diff_col)
    return dist

def main():
    goal = tuple('135702684')
    start = tuple(input().strip())
    best = {start: 0}
    pq = PriorityQueue()
    pq.put((h(start, goal), 0, start))
    while not pq.empty():
        f, g, board = pq.get()
        if g > best[board]:
            continue   # outdated
        if board == goal:
            print(g)
            return
        a = board.index('0')
        for b in range(9):
            if abs(a - b) == 3 or (abs(a - b) == 1 and a // 3 == b // 3):
                new = list(board)
                new[a] = board[b]
                new[b] = board[a]
                new = tuple(new)
                if new not in best or g + 1 < best[new]:
                    best[new] = g + 1
                    pq.put((g + 1 + h(new, goal), g + 1, new))

main()
