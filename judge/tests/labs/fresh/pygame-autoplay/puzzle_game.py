import heapq
import random

import pygame


class Puzzle:
    W = 100

    def __init__(self):
        pygame.init()
        self.win = pygame.display.set_mode((300, 300))
        self.font = pygame.font.SysFont("arial", 48)
        self.final = (1, 2, 3, 8, 0, 4, 7, 6, 5)
        self.tiles = self.final
        for _ in range(60):
            self.tiles = random.choice(self.options(self.tiles))

    def options(self, tiles):
        hole = tiles.index(0)
        found = []
        for k, tile in enumerate(tiles):
            if self.dist(k, hole) == 1:
                found.append(tuple({0: tile, tile: 0}.get(t, t) for t in tiles))
        return found

    def dist(self, a, b):
        return abs(a % 3 - b % 3) + abs(a // 3 - b // 3)

    def cost(self, tiles):
        return sum(self.dist(tiles.index(t), self.final.index(t)) for t in range(1, 9))

    def a_star(self, start):
        queue = [(self.cost(start), start)]
        parent = {start: None}
        while queue:
            _, node = heapq.heappop(queue)
            if node == self.final:
                break
            for child in self.options(node):
                if child not in parent:
                    parent[child] = node
                    heapq.heappush(queue, (self.cost(child) + 1, child))
        route = []
        while node is not None:
            route.append(node)
            node = parent[node]
        route.reverse()
        return route

    def play(self):
        route = self.a_star(self.tiles)
        print("Optimal solution:", len(route) - 1, "moves")
        while not any(e.type == pygame.QUIT for e in pygame.event.get()):
            if route:
                self.tiles = route.pop(0)
            self.win.fill("white")
            for k, t in enumerate(self.tiles):
                if t:
                    self.win.blit(self.font.render(str(t), True, "navy"), (k % 3 * self.W + 36, k // 3 * self.W + 22))
            pygame.display.flip()
            pygame.time.wait(250)
        pygame.quit()


if __name__ == "__main__":
    Puzzle().play()
