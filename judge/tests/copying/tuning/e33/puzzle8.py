"""8-puzzle, solved with A* and an improved heuristic."""
import functools
import heapq

WIDTH = 3
PENALTY = 2
EMPTY = '0'
SOLUTION = '135702684'
STRIPS = [
    slice(0, 3), slice(3, 6), slice(6, 9),
    slice(0, 9, 3), slice(1, 9, 3), slice(2, 9, 3),
]
TOUCHING = {
    0: '13', 1: '024', 2: '15',
    3: '046', 4: '1357', 5: '248',
    6: '37', 7: '468', 8: '57',
}


def search(origin):
    first = (lower_bound(origin), 0, origin)
    fringe = [first]
    cheapest = {origin: 0}
    while len(fringe):
        record = heapq.heappop(fringe)
        config = record[2]
        spent = -record[1]
        if SOLUTION == config:
            return spent
        if cheapest[config] >= spent:
            price = spent + 1
            for option in slides(config):
                if price >= cheapest.get(option, 1 + price):
                    continue
                heapq.heappush(fringe, (lower_bound(option) + price, -price, option))
                cheapest[option] = price
    return -1


def city_block(config):
    walk = 0
    for spot in range(len(SOLUTION)):
        piece = SOLUTION[spot]
        if piece == EMPTY:
            continue
        y, x = divmod(config.index(piece), WIDTH)
        home_y, home_x = divmod(spot, WIDTH)
        walk = walk + abs(home_x - x) + abs(home_y - y)
    return walk


def lower_bound(config):
    extra = 0
    for strip in STRIPS:
        extra += detours(SOLUTION[strip], config[strip])
    return extra + city_block(config)


def longest_run(ranks):
    table = [1 for _ in ranks]
    right = 1
    while right < len(ranks):
        for left in range(right):
            if ranks[right] > ranks[left]:
                table[right] = max(1 + table[left], table[right])
        right += 1
    return max(table)


@functools.lru_cache(maxsize=None)
def detours(expected, actual):
    ranks = []
    for piece in actual:
        if piece in expected and EMPTY != piece:
            ranks.append(expected.index(piece))
    if len(ranks) >= 2:
        return (len(ranks) - longest_run(ranks)) * PENALTY
    return 0


def as_rows(config):
    return [config[strip] for strip in STRIPS[:WIDTH]]


def slides(config):
    options = []
    hole = config.index(EMPTY)
    for spot in TOUCHING[hole]:
        piece = config[int(spot)]
        mapping = str.maketrans(piece + EMPTY, EMPTY + piece)
        options.append(config.translate(mapping))
    return options


if __name__ == '__main__':
    given = input()
    print(search(given.strip()))
