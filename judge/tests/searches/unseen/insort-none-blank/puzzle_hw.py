import bisect
import sys

finished = [1, 2, 3, 4, 5, 6, 7, 8, None]


def distance(layout):
    d = 0
    for place in range(9):
        if layout[place] is not None:
            want = layout[place] - 1
            d = d + abs(place % 3 - want % 3) + abs(place // 3 - want // 3)
    return d


def swapped(layout, a, b):
    result = layout.copy()
    result[a] = layout[b]
    result[b] = layout[a]
    return result


def options(layout):
    e = layout.index(None)
    out = []
    if e not in [6, 7, 8]:
        out.append(swapped(layout, e, e + 3))
    if e not in [0, 1, 2]:
        out.append(swapped(layout, e, e - 3))
    if e not in [2, 5, 8]:
        out.append(swapped(layout, e, e + 1))
    if e not in [0, 3, 6]:
        out.append(swapped(layout, e, e - 1))
    return out


begin = [int(w) or None for w in sys.stdin.read().split()]
todo = [[distance(begin), 0, 0, begin]]
record = {tuple(begin): 0}
serial = 0
while todo != []:
    total, _, moves, layout = todo.pop(0)
    if layout == finished:
        print(moves)
        break
    if moves > record[tuple(layout)]:
        continue
    for option in options(layout):
        if tuple(option) in record and record[tuple(option)] <= moves + 1:
            continue
        record[tuple(option)] = moves + 1
        serial += 1
        bisect.insort(todo, [moves + 1 + distance(layout), serial, moves + 1, option])
