import sys
import pygame
from pygame.locals import *
from PIL import Image
from search import Node, Board, a_star, bfs, manhattan

pygame.init()
screen = pygame.display.set_mode((300, 300))
W, H = screen.get_size()
clock = pygame.time.Clock()
board = Board("123456780")
plan = []
while True:
    for e in pygame.event.get():
        if e.type == QUIT:
            sys.exit()
        if e.type == KEYDOWN and e.key == K_a:
            node, count = a_star(Node(board, None, 0), manhattan)
        if e.type == KEYDOWN and e.key == K_b:
            node, count = bfs(Node(board, None, 0))
    pygame.display.flip()
    clock.tick(30)
