# board helpers
WIDTH = 3
LAST = 8
EMPTY = "0"
TARGET = "135702684"
PLACE = {gem: (n // WIDTH, n % WIDTH) for n, gem in enumerate(TARGET)}


def guess(layout):
    n = 0
    acc = 0
    while n <= LAST:
        gem = layout[n]
        if EMPTY != gem:
            line, column = PLACE[gem]
            across = abs(column - n % WIDTH)
            down = abs(line - n // WIDTH)
            acc = acc + across + down
        n += 1
    return acc


def wrong_gems(layout):
    return sum(a != b for a, b in zip(layout, TARGET))


def exchange(layout, one, two):
    right = max(one, two)
    left = min(one, two)
    head = layout[:left]
    middle = layout[left + 1:right]
    tail = layout[right + 1:]
    return head + layout[right] + middle + layout[left] + tail


def moves_from(layout):
    found = []
    hole = layout.index(EMPTY)
    for shift in (-WIDTH, WIDTH, -1, 1):
        other = shift + hole
        if LAST >= other and 0 <= other:
            if hole // WIDTH == other // WIDTH or 1 != abs(shift):
                found.append(exchange(layout, hole, other))
    return found
