"""Sliding gem puzzle solver"""
import heapq

WIDTH = 3
CELLS = 9
EMPTY = "0"
UNREACHED = 999
FINISHED = "135702684"


def draw(layout):
    for top in range(0, CELLS, WIDTH):
        print(layout[top:top + WIDTH])


def shortest(first):
    fringe = []
    rounds = 0
    heapq.heappush(fringe, (remaining(first), 0, first))
    known = {first: 0}
    while len(fringe) > 0:
        record = heapq.heappop(fringe)
        layout = record[2]
        used = record[1]
        rounds += 1
        if known[layout] >= used:
            if FINISHED == layout:
                return used
            after = 1 + used
            for option in options(layout):
                if known.get(option, UNREACHED) <= after:
                    continue
                rank = remaining(option) + after
                known[option] = after
                heapq.heappush(fringe, (rank, after, option))


def exchanged(layout, one, two):
    pieces = list(layout)
    held = pieces[two]
    pieces[two] = pieces[one]
    pieces[one] = held
    return "".join(pieces)


def options(layout):
    cell = 0
    hole = layout.find(EMPTY)
    while cell < CELLS:
        across = abs(hole % WIDTH - cell % WIDTH)
        upward = abs(hole // WIDTH - cell // WIDTH)
        if 1 == across + upward:
            yield exchanged(layout, hole, cell)
        cell += 1


def looks_valid(layout):
    return len(set(layout)) == CELLS


def remaining(layout):
    """how far the gems are from home"""
    amount = 0
    for gem in "12345678":
        home = FINISHED.find(gem)
        now = layout.find(gem)
        home_row, home_col = divmod(home, WIDTH)
        now_row, now_col = divmod(now, WIDTH)
        amount = abs(home_col - now_col) + abs(home_row - now_row) + amount
    return amount


typed = input().strip()
answer = shortest(typed)
print(answer)
