import heapq

DESTINATION = '135702684'


def shortest(initial):
    cheapest = {}
    cheapest[initial] = 0
    frontier = []
    heapq.heappush(frontier, [heur(initial), 0, initial])

    while len(frontier) > 0:
        rec = heapq.heappop(frontier)
        used = rec[1]
        state = rec[2]

        if used > cheapest[state]: continue
        if state == DESTINATION: break

        for child in children(state):
            # keep only improvements
            if child not in cheapest or used+1 < cheapest[child]:
                cheapest[child] = used+1
                heapq.heappush(frontier,
                               [used+1+heur(child), used+1, child])

    return cheapest[DESTINATION]


def heur(state):
    # taxicab metric
    total = 0
    for gem in range(1, 9):
        src = state.find(str(gem))
        dst = DESTINATION.find(str(gem))
        total = total + abs(src//3 - dst//3)
        total = total + abs(src%3 - dst%3)
    return total


def children(state):
    found = []
    hole = state.find('0')

    if hole >= 3:
        cells = list(state)
        cells[hole] = cells[hole-3]; cells[hole-3] = '0'
        found.append(''.join(cells))

    if hole <= 5:
        cells = list(state)
        cells[hole] = cells[hole+3]; cells[hole+3] = '0'
        found.append(''.join(cells))

    if hole%3 != 0:
        cells = list(state)
        cells[hole] = cells[hole-1]; cells[hole-1] = '0'
        found.append(''.join(cells))

    if hole%3 != 2:
        cells = list(state)
        cells[hole] = cells[hole+1]; cells[hole+1] = '0'
        found.append(''.join(cells))

    return found


if __name__ == '__main__':
    print(shortest(input().strip()))
