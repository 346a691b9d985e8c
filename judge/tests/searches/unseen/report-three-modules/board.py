import math

SOLVED = [1, 2, 3, 4, 5, 6, 7, 8, 0]


def next_boards(tiles):
    hole = tiles.index(0)
    found = []
    for spot in range(9):
        if abs(spot // 3 - hole // 3) + abs(spot % 3 - hole % 3) == 1:
            other = tiles[:]
            other[hole] = other[spot]
            other[spot] = 0
            found.append(other)
    return found


def straight_line(tiles):
    distance = 0.0
    for tile in range(1, 9):
        distance += math.dist(divmod(tiles.index(tile), 3), divmod(tile - 1, 3))
    return distance
