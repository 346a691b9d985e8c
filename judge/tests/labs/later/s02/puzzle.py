class Puzzle:
    """One configuration of the board."""
    GOAL = ((1, 2, 3), (4, 5, 6), (7, 8, 0))

    def __init__(self, rows):
        self.rows = tuple(tuple(r) for r in rows)

    def __eq__(self, o):
        return self.rows == o.rows

    def __hash__(self):
        return hash(self.rows)

    def solved(self):
        return self.rows == self.GOAL

    def successors(self):
        r, c = next((i, row.index(0)) for i, row in enumerate(self.rows) if 0 in row)
        for name, y, x in (("Up", r-1, c), ("Down", r+1, c), ("Left", r, c-1), ("Right", r, c+1)):
            if y in range(3) and x in range(3):
                g = [list(row) for row in self.rows]
                g[r][c], g[y][x] = g[y][x], 0
                yield name, Puzzle(g)
