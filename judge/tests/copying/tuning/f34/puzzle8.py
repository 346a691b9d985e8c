"""Assignment: forest gems with A* search."""

from heapq import heappop, heappush

HOLE = 0
LAST = 8
JUMPS = [-1, 1, -3, 3]
SOLUTION = (1, 3, 5, 7, 0, 2, 6, 8, 4)


def misplaced(tiles):
    """Gems that are not yet at home."""
    return sum(1 for want, have in zip(SOLUTION, tiles) if not (have == want or have == HOLE))


def find_route(tiles):
    visited = set()
    root = Position(None, 0, tiles)
    border = [root]
    peak = 0
    while len(border) > 0:
        peak = max(peak, len(border))
        here = heappop(border)
        if not here.left:
            return here
        if here.tiles not in visited:
            visited.add(here.tiles)
            for there in followers(here):
                if there.tiles in visited:
                    continue
                heappush(border, there)
    return None


def followers(pos):
    out = []
    gap = pos.tiles.index(HOLE)
    n = 0
    while n < len(JUMPS):
        cell = JUMPS[n] + gap
        n += 1
        if cell > LAST or cell < 0:
            continue
        work = list(pos.tiles)
        work[cell], work[gap] = HOLE, work[cell]
        child = Position(pos, 1 + pos.done, tuple(work))
        out.append(child)
    return out


def as_text(tiles):
    return "".join(map(str, tiles))


class Position:
    def __lt__(self, rhs):
        theirs = rhs.left + rhs.done
        mine = self.left + self.done
        if theirs != mine:
            return theirs > mine
        return rhs.left > self.left

    def __init__(self, origin, done, tiles):
        self.left = misplaced(tiles)
        self.origin = origin
        self.done = done
        self.tiles = tiles


def main():
    digits = []
    for symbol in input().strip():
        digits.append(int(symbol))
    print(find_route(tuple(digits)).done)


if __name__ == "__main__":
    main()
