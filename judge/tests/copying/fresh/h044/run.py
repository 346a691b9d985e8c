import heapq

TARGET = b"135702684"
ZERO = ord("0")

def lower_bound(b):
    offs = ((i, TARGET.index(x)) for i, x in enumerate(b) if x != ZERO)
    return sum(abs(i % 3 - k % 3) + abs(i // 3 - k // 3) for i, k in offs)

def moves(b):
    y, x = divmod(b.index(ZERO), 3)
    near = [3 * y + n for n in (x - 1, x + 1) if 0 <= n < 3] + [3 * n + x for n in (y - 1, y + 1) if 0 <= n < 3]
    return [b.translate(bytes.maketrans(bytes([ZERO, b[k]]), bytes([b[k], ZERO]))) for k in near]

board = input().strip().encode()
best = {board: 0}
agenda = [(lower_bound(board), 0, board)]
while (top := heapq.heappop(agenda))[2] != TARGET:
    _, g, board = top
    if best[board] < g:
        continue
    for after in moves(board):
        if after not in best or best[after] - 1 > g:
            best[after] = g + 1
            heapq.heappush(agenda, (lower_bound(after) + g + 1, g + 1, after))
print(top[1])
