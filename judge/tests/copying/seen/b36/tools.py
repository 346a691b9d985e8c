"""棋盘相关的小工具"""
WIDTH = 3
SPACE = 0
WANTED = (1, 3, 5, 7, 0, 2, 6, 8, 4)
SHIFTS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def to_text(tiles):
    return "".join(str(t) for t in tiles)


def slide(tiles, key):
    dr, dc = SHIFTS[key]
    gap = tiles.index(SPACE)
    c = dc + gap % WIDTH
    r = dr + gap // WIDTH
    if 0 <= c < WIDTH and 0 <= r < WIDTH:
        dest = c + WIDTH * r
        work = list(tiles)
        work[gap] = work[dest]
        work[dest] = SPACE
        return tuple(work)
    return None


def tile_gap(tile, r, c):
    wr, wc = divmod(WANTED.index(tile), WIDTH)
    return abs(wc - c) + abs(wr - r)


def lower_bound(tiles):
    r = 0
    bound = 0
    while r < WIDTH:
        for c in range(WIDTH):
            tile = tiles[c + WIDTH * r]
            if SPACE == tile:
                continue
            bound = bound + tile_gap(tile, r, c)
        r += 1
    return bound
