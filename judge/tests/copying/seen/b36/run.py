from heapq import heappop, heappush

from tools import SHIFTS, WANTED, lower_bound, slide

FAIL_TEXT = "无解"


def read_tiles():
    digits = []
    for ch in input().strip():
        digits.append(int(ch))
    return tuple(digits)


def opposite(key):
    pairs = {"up": "down", "down": "up", "left": "right", "right": "left"}
    return pairs[key]


def grow(tiles, route, pool, known):
    """把没出现过的后继放进堆"""
    for key in SHIFTS:
        after = slide(tiles, key)
        if after is not None and after not in known:
            longer = route + [key]
            rank = lower_bound(after) + len(longer)
            heappush(pool, (rank, after, longer))
            known.add(after)


def find_route(origin):
    known = set()
    known.add(origin)
    peak = 0
    pool = []
    first = (lower_bound(origin), origin, [])
    heappush(pool, first)
    while pool:
        peak = max(peak, len(pool))
        rank, tiles, route = heappop(pool)
        if WANTED != tiles:
            grow(tiles, route, pool, known)
        else:
            return route
    return None


def main():
    route = find_route(read_tiles())
    if route is not None:
        count = len(route)
        print(count)
    else:
        print(FAIL_TEXT)


if __name__ == "__main__":
    main()
