import heapq

WIDTH = 3
EMPTY = 0
HOME_X = [1, 0, 2, 1, 2, 2, 0, 0, 1]
HOME_Y = [1, 0, 1, 0, 2, 0, 2, 1, 2]
WANTED = (1, 3, 5, 7, 0, 2, 6, 8, 4)


def pretty(tiles):
    return "\n".join(str(tiles[k:k + WIDTH]) for k in (0, 3, 6))


def shortest(origin):
    waiting = [(0, origin)]
    paid = {}
    paid[origin] = 0
    loops = 0
    while len(waiting) > 0:
        entry = heapq.heappop(waiting)
        here = entry[1]
        loops += 1
        if WANTED == here:
            break
        price = 1 + paid[here]
        for there in options(here):
            if there in paid and paid[there] <= price:
                continue
            heapq.heappush(waiting, (how_far(there) + price, there))
            paid[there] = price
    return paid[WANTED]


def moved(tiles, gap, other):
    work = list(tiles)
    work[gap] = work[other]
    work[other] = EMPTY
    return tuple(work)


def options(tiles):
    gap = tiles.index(EMPTY)
    column = gap % WIDTH
    tries = ((gap - WIDTH, 2 < gap), (gap + WIDTH, 6 > gap), (gap - 1, 0 < column), (gap + 1, 2 > column))
    for other, allowed in tries:
        if not allowed:
            continue
        yield moved(tiles, gap, other)


def how_far(tiles):
    acc = 0
    for place, gem in enumerate(tiles):
        if gem != EMPTY:
            acc += abs(place % WIDTH - HOME_X[gem]) + abs(place // WIDTH - HOME_Y[gem])
    return acc


digits = []
for symbol in input().strip():
    digits.append(int(symbol))
print(shortest(tuple(digits)))
