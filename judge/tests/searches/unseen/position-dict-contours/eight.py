# The board is a dictionary from each tile to its (row, column).
FOUND = -1
STEPS = [("r", 0, 1, "l"), ("d", 1, 0, "u"), ("l", 0, -1, "r"), ("u", -1, 0, "d")]
HOME = {t: divmod(i, 3) for i, t in enumerate("12345678x")}


def taxicab(where):
    return sum(abs(r - HOME[t][0]) + abs(c - HOME[t][1])
               for t, (r, c) in where.items() if t != "x")


def contour(where, trail, bound, forbidden):
    h = taxicab(where)
    if len(trail) + h > bound:
        return len(trail) + h
    if h == 0:
        return FOUND
    smallest = 1000
    r, c = where["x"]
    for letter, dr, dc, opposite in STEPS:
        if letter == forbidden:
            continue
        touching = [t for t in where if where[t] == (r + dr, c + dc)]
        if not touching:
            continue
        moved = dict(where)
        moved["x"], moved[touching[0]] = (r + dr, c + dc), (r, c)
        trail.append(letter)
        outcome = contour(moved, trail, bound, opposite)
        if outcome == FOUND:
            return FOUND
        trail.pop()
        smallest = min(smallest, outcome)
    return smallest


def main():
    tokens = input().split()
    tiles = [t for t in tokens if t != "x"]
    if sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) % 2:
        print("unsolvable")
        return
    where = {t: divmod(i, 3) for i, t in enumerate(tokens)}
    trail = []
    bound = taxicab(where)
    while bound != FOUND:
        bound = contour(where, trail, bound, None)
    print("".join(trail))


main()
