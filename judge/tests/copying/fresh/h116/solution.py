import sys
import heapq

VERBOSE = False
WIN = "135702684"
CENTRE = 4
KEYS = "UDLR"


def build_prices():
    prices = []
    for spot in range(9):
        line = {"0": 0}
        dest = 0
        while dest < 9:
            if CENTRE != dest:
                dx = abs(dest % 3 - spot % 3)
                dy = abs(dest // 3 - spot // 3)
                line[WIN[dest]] = dx + dy
            dest += 1
        prices.append(line)
    return prices


PRICES = build_prices()


def plan(initial):
    ticks = 0
    pq = [(price_of(initial), "", initial)]
    route_to = {initial: ""}
    while len(pq) > 0:
        key, route, state = heapq.heappop(pq)
        ticks = ticks + 1
        if route_to[state] == route:
            if WIN == state:
                if VERBOSE:
                    print(route, ticks, file=sys.stderr)
                return len(route)
            for letter in KEYS:
                child = press(letter, state)
                if child == state:
                    continue
                extended = route + letter
                size = len(extended)
                if child in route_to and len(route_to[child]) <= size:
                    continue
                heapq.heappush(pq, (price_of(child) + size, extended, child))
                route_to[child] = extended


def replay(state, route):
    for letter in route:
        state = press(letter, state)
    return state


def price_of(state):
    acc = 0
    for spot in range(9):
        gem = state[spot]
        acc += PRICES[spot][gem]
    return acc


def press(letter, state):
    hole = state.index("0")
    x = hole % 3
    y = hole // 3
    if 2 > x and "R" == letter:
        other = 1 + hole
    elif 0 < x and "L" == letter:
        other = hole - 1
    elif 2 > y and "D" == letter:
        other = 3 + hole
    elif 0 < y and "U" == letter:
        other = hole - 3
    else:
        return state
    work = [*state]
    keep = work[hole]
    work[hole] = work[other]
    work[other] = keep
    return "".join(work)


if __name__ == "__main__":
    print(plan(input().strip()))
