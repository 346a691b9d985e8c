from pqueue import PQueue

SIDE = 3
EMPTY = '0'
WANTED = '135702684'
HOME_COL = {'1': 0, '2': 2, '3': 1, '4': 2, '5': 2, '6': 0, '7': 0, '8': 1}
HOME_ROW = {'1': 0, '2': 1, '3': 0, '4': 2, '5': 0, '6': 2, '7': 1, '8': 2}
COL_STEP = [0, 0, 1, -1]
ROW_STEP = [1, -1, 0, 0]


def solve(origin):
    known = {origin: 0}
    fringe = PQueue()
    opening = (lower_bound(origin), origin, 0)
    fringe.put(opening)
    while fringe.count() > 0:
        _, layout, walked = fringe.take()
        if WANTED == layout:
            return walked
        if known[layout] != walked:
            continue
        further = 1 + walked
        for option in slides(layout):
            if option in known:
                if further < known[option]:
                    fringe.put((lower_bound(option) + further, option, further))
                    known[option] = further
            else:
                fringe.put((lower_bound(option) + further, option, further))
                known[option] = further
    return -1


def looks_valid(layout):
    return sorted(layout) == sorted(WANTED)


def lower_bound(layout):
    # columns plus rows, gem by gem
    acc = 0
    cell = 0
    while cell < len(layout):
        gem = layout[cell]
        if gem in HOME_ROW:
            acc = acc + abs(cell % SIDE - HOME_COL[gem])
            acc = acc + abs(cell // SIDE - HOME_ROW[gem])
        cell += 1
    return acc


def exchanged(layout, p, q):
    letters = []
    for letter in layout:
        letters.append(letter)
    letters[q] = layout[p]
    letters[p] = layout[q]
    return ''.join(letters)


def slides(layout):
    options = []
    gap = layout.index(EMPTY)
    way = 0
    while way < 4:
        c = COL_STEP[way] + gap % SIDE
        r = ROW_STEP[way] + gap // SIDE
        if not (c >= SIDE or r >= SIDE or 0 > c or 0 > r):
            options.append(exchanged(layout, gap, c + SIDE * r))
        way += 1
    return options


if __name__ == '__main__':
    text = input().strip()
    answer = solve(text)
    print(answer)
