# controls: R = scramble, SPACE = let the AI solve it
import pygame, sys, random, heapq
from pygame.locals import *

TILE = 120
FPS = 4
SOLVED = [[1, 2, 3], [4, 5, 6], [7, 8, None]]

pygame.init()
screen = pygame.display.set_mode((TILE * 3, TILE * 3 + 40))
pygame.display.set_caption('8 Puzzle')
big = pygame.font.Font(None, 72)
small = pygame.font.Font(None, 26)
clock = pygame.time.Clock()


def successors(grid):
    out = []
    for y in range(3):
        for x in range(3):
            if grid[y][x] is None:
                for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if 0 <= ny < 3 and 0 <= nx < 3:
                        g = [r[:] for r in grid]
                        g[y][x], g[ny][nx] = g[ny][nx], None
                        out.append(g)
    return out


def taxicab(grid):
    d = 0
    for y, r in enumerate(grid):
        for x, t in enumerate(r):
            if t:
                d += abs(y - (t - 1) // 3) + abs(x - (t - 1) % 3)
    return d


def a_star(grid):
    n = 0
    fringe = [(taxicab(grid), n, [grid])]
    expanded = set()
    while fringe:
        path = heapq.heappop(fringe)[2]
        last = path[-1]
        if last == SOLVED:
            return path[1:]
        if repr(last) in expanded:
            continue
        expanded.add(repr(last))
        for s in successors(last):
            if repr(s) not in expanded:
                n -= 1
                heapq.heappush(fringe, (len(path) + taxicab(s), n, path + [s]))


board = SOLVED
todo = []
msg = 'R: scramble   SPACE: solve'
while True:
    for e in pygame.event.get():
        if e.type == QUIT:
            pygame.quit()
            sys.exit()
        if e.type == KEYDOWN and not todo:
            if e.key == K_r:
                for i in range(151):
                    board = random.choice(successors(board))
            elif e.key == K_SPACE:
                todo = a_star(board)
                msg = 'Solved in %d moves' % len(todo)
    if todo:
        board = todo.pop(0)
    screen.fill((30, 30, 30))
    for y in range(3):
        for x in range(3):
            if board[y][x]:
                r = pygame.Rect(x * TILE + 3, y * TILE + 3, TILE - 6, TILE - 6)
                pygame.draw.rect(screen, (230, 160, 60), r)
                img = big.render(str(board[y][x]), True, (0, 0, 0))
                screen.blit(img, img.get_rect(center=r.center))
    screen.blit(small.render(msg, True, (255, 255, 255)), (8, TILE * 3 + 10))
    pygame.display.flip()
    clock.tick(FPS)
