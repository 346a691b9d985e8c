import random
import pygame
from settings import *
from ai import AI


class Game:
    def __init__(self):
        pygame.init()
        self.screen = pygame.display.set_mode((SIZE * 3, SIZE * 3))
        self.blocks = TARGET[:]
        self.auto = []
        for i in range(80):
            self.click(random.choice(AI.around(self.blocks.index(0))))

    def click(self, q):
        z = self.blocks.index(0)
        if q in AI.around(z):
            self.blocks[z], self.blocks[q] = self.blocks[q], 0

    def run(self):
        clock = pygame.time.Clock()
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                elif event.type == pygame.MOUSEBUTTONDOWN:
                    self.click(event.pos[1] // SIZE * 3 + event.pos[0] // SIZE)
                elif event.type == pygame.KEYDOWN:
                    self.auto = AI(self.blocks).get_clicks()
                    pygame.display.set_caption('最少%d步' % len(self.auto))
            if self.auto:
                self.click(self.auto.pop(0))
            self.screen.fill(BG)
            for p, v in enumerate(self.blocks):
                if v:
                    self.screen.blit(FONT.render(str(v), True, (255, 255, 255)), (p % 3 * SIZE + 60, p // 3 * SIZE + 50))
            pygame.display.update()
            clock.tick(FPS)


if __name__ == '__main__':
    Game().run()
