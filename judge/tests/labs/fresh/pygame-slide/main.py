import pygame, sys, random, heapq
from pygame.locals import *

pygame.init()
TILE = 120
screen = pygame.display.set_mode((TILE * 3, TILE * 3))
pygame.display.set_caption("SPACE = solve")
font = pygame.font.SysFont("comicsans", 60)
clock = pygame.time.Clock()

SOLVED = list(range(1, 9)) + [0]
DIRS = {K_UP: (0, -1), K_DOWN: (0, 1), K_LEFT: (-1, 0), K_RIGHT: (1, 0)}


def shift(grid, d):
    b = grid.index(0)
    x, y = b % 3 + d[0], b // 3 + d[1]
    g = grid[:]
    if -1 < x < 3 and -1 < y < 3:
        g[b], g[x + y * 3] = g[x + y * 3], 0
    return g


def score(grid):
    s = 0
    for n in range(1, 9):
        p = grid.index(n)
        s += abs(p % 3 - (n - 1) % 3) + abs(p // 3 - (n - 1) // 3)
    return s


def autosolve(grid):
    heap = [(score(grid), grid, [])]
    best = {tuple(grid): 0}
    while heap:
        f, g, moves = heapq.heappop(heap)
        if g == SOLVED:
            return moves
        for d in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            n = shift(g, d)
            if best.get(tuple(n), 99) > len(moves) + 1:
                best[tuple(n)] = len(moves) + 1
                heapq.heappush(heap, (len(moves) + 1 + score(n), n, moves + [d]))


grid = SOLVED[:]
for _ in range(150):
    grid = shift(grid, random.choice(list(DIRS.values())))
todo = []

while True:
    for e in pygame.event.get():
        if e.type == QUIT:
            pygame.quit()
            sys.exit()
        if e.type == KEYDOWN and not todo:
            if e.key == K_SPACE:
                todo = autosolve(grid)
                print("moves:", len(todo))
            elif e.key in DIRS:
                grid = shift(grid, DIRS[e.key])
    if todo:
        grid = shift(grid, todo.pop(0))
    screen.fill((30, 30, 30))
    for i, n in enumerate(grid):
        if n:
            r = pygame.Rect(i % 3 * TILE + 2, i // 3 * TILE + 2, TILE - 4, TILE - 4)
            pygame.draw.rect(screen, (240, 170, 60), r)
            screen.blit(font.render(str(n), True, (0, 0, 0)), (r.x + 42, r.y + 20))
    pygame.display.flip()
    clock.tick(6)
