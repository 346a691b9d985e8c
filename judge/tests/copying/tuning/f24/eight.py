# Eight puzzle homework
import heapq

WIDTH = 3
EMPTY = '0'
UNKNOWN = 99
FINISHED = '135702684'


def inside(row, col):
    return not (col < 0 or row < 0 or col >= WIDTH or row >= WIDTH)


def draw(layout):
    for n in range(0, 9, WIDTH):
        print(layout[n:n + WIDTH])


def remaining(layout):
    """How far the tiles are from home."""
    cell = 0
    amount = 0
    while cell < len(layout):
        gem = layout[cell]
        if not gem == EMPTY:
            home = homes[gem]
            across = abs(cell % WIDTH - home[1])
            down = abs(cell // WIDTH - home[0])
            amount = amount + across + down
        cell += 1
    return amount


def swapped(layout, one, two):
    gems = list(layout)
    keep = gems[two]
    gems[two] = gems[one]
    gems[one] = keep
    return ''.join(gems)


homes = {}
for place, label in enumerate(FINISHED):
    homes[label] = divmod(place, WIDTH)

first = input().strip()
pending = [(remaining(first), 0, first)]
shortest = {first: 0}
rounds = 0

while len(pending) > 0:
    rounds += 1
    _, walked, layout = heapq.heappop(pending)
    if shortest[layout] >= walked:
        if FINISHED != layout:
            hole = layout.find(EMPTY)
            hr, hc = divmod(hole, WIDTH)
            further = 1 + walked
            around = [(hr + 1, hc), (hr - 1, hc), (hr, hc + 1), (hr, hc - 1)]
            for row, col in around:
                if not inside(row, col):
                    continue
                after = swapped(layout, hole, col + WIDTH * row)
                if shortest.get(after, UNKNOWN) > further:
                    heapq.heappush(pending, (remaining(after) + further, further, after))
                    shortest[after] = further
        else:
            print(walked)
            break
