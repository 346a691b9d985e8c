import pygame

pygame.font.init()
SIZE = 150
FPS = 4
FONT = pygame.font.Font(None, 80)
BG = (20, 70, 40)
TARGET = [1, 3, 5, 7, 0, 2, 6, 8, 4]
