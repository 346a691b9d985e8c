from heapq import *

FINAL = '12345678x'
OFFSET = {'up': -3, 'down': 3, 'left': -1, 'right': 1}


def inversions(b):
    b = b.replace('x', '')
    return len([1 for i in range(8) for j in range(i) if b[j] > b[i]])


def score(b):
    n = 0
    for at, tile in enumerate(b):
        if tile != 'x':
            n += abs(at // 3 - (int(tile) - 1) // 3) + abs(at % 3 - (int(tile) - 1) % 3)
    return n


def astar(b):
    fringe, visited = [(score(b), b, [])], set()
    while fringe:
        _, b, actions = heappop(fringe)
        if b == FINAL:
            return actions
        if b not in visited:
            visited.add(b)
            x = b.find('x')
            for name, d in OFFSET.items():
                if 0 <= x + d < 9:      # stay on the board
                    c = list(b)
                    c[x], c[x + d] = c[x + d], c[x]
                    c = ''.join(c)
                    heappush(fringe, (len(actions) + 1 + score(c), c, actions + [name]))


board = ''.join(input().split())
if inversions(board) % 2:
    print('This puzzle has no solution.')
else:
    actions = astar(board)
    print('Solution found, length', len(actions))
    print(' -> '.join(actions))
