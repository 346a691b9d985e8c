"""Iterative deepening A*."""

solved = [1,3,5, 7,0,2, 6,8,4]
tiles = [int(ch) for ch in input().strip()]
ways = [(-1,0), (0,-1), (0,1), (1,0)]

def descend(row, col, used, came):
    global smallest
    left = manhattan()
    if used+left > ceiling:
        smallest = min(smallest, used+left)
        return False
    if left == 0: return True

    for w, (r2, c2) in enumerate(ways):
        if w+came == 3: continue
        r2 += row
        c2 += col
        if -1 < r2 < 3 and -1 < c2 < 3:
            tiles[row * 3 + col], tiles[r2 * 3 + c2] = tiles[r2 * 3 + c2], 0
            if descend(r2, c2, used+1, w): return True
            # undo
            tiles[r2 * 3 + c2], tiles[row * 3 + col] = tiles[row * 3 + col], 0
    return False

def manhattan():
    total = 0
    for cell, gem in enumerate(tiles):
        if gem:
            home = solved.index(gem)
            total += abs(cell//3 - home//3) + abs(cell%3 - home%3)
    return total

ceiling = manhattan()
while ceiling <= 31:
    smallest = 100
    if descend(*divmod(tiles.index(0), 3), 0, -1): break
    ceiling = smallest

print(ceiling)
