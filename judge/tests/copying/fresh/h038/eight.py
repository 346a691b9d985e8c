import heapq


class Puzzle:
    goal_state = [1, 2, 3, 4, 5, 6, 7, 8, 0]
    instances = 0

    def __init__(self, tiles, parent=None):
        self.tiles = tiles
        self.parent = parent
        self.moves = 0 if parent is None else parent.moves + 1
        self.cost = self.moves + self.manhattan
        Puzzle.instances += 1

    @property
    def manhattan(self):
        return sum(abs((v - 1) % 3 - i % 3) + abs((v - 1) // 3 - i // 3)
                   for i, v in enumerate(self.tiles) if v != 0)

    def __eq__(self, other):
        return self.tiles == other.tiles

    def __hash__(self):
        return hash(tuple(self.tiles))

    def __lt__(self, other):
        return self.cost < other.cost

    def __repr__(self):
        return "{}\n{}\n{}".format(self.tiles[:3], self.tiles[3:6], self.tiles[6:])

    def shifted(self, by):
        t = self.tiles[:]
        e = t.index(0)
        t[e], t[e + by] = t[e + by], t[e]
        return Puzzle(t, self)

    def children(self):
        r, c = divmod(self.tiles.index(0), 3)
        legal = {-3: r > 0, 3: r < 2, -1: c > 0, 1: c < 2}
        return [self.shifted(k) for k in legal if legal[k]]


def solve(root):
    fringe = [root]
    explored = {root}
    while fringe:
        p = heapq.heappop(fringe)
        if p.tiles == Puzzle.goal_state:
            return p.moves
        for kid in p.children():
            if kid not in explored:
                explored.add(kid)
                heapq.heappush(fringe, kid)
    return -1


if __name__ == "__main__":
    digits = [int(c) for c in input() if c.isdigit()]
    print(solve(Puzzle(digits)))
