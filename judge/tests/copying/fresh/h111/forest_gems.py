import bisect

SOLVED = '135702684'


def solve(initial):
    """Sorted list as the queue; the best entry is last."""
    pending = [(-distance(initial), 0, initial)]
    visited = []

    while pending != []:
        key, moves, state = pending.pop()
        if state == SOLVED: return moves
        if state in visited: continue
        visited.append(state)
        moves = moves+1
        for child in successors(state):
            bisect.insort(pending, (-moves-distance(child), moves, child))

    return 0


def distance(state):
    rows = 0
    cols = 0
    for gem in range(1, 9):
        rows += abs(state.find(str(gem))//3 - SOLVED.find(str(gem))//3)
        cols += abs(state.find(str(gem))%3 - SOLVED.find(str(gem))%3)
    return rows+cols


def successors(state):
    """Walls around the board save the bounds checks."""
    walled = ('****' + state[:3] + '*' + state[3:6]
              + '*' + state[6:] + '*****')
    gap = walled.index('0')
    result = []
    for delta in (-4, -1, 1, 4):
        if walled[gap+delta] == '*': continue
        cells = list(walled)
        cells[gap] = walled[gap+delta]
        cells[gap+delta] = '0'
        result.append(''.join(cells).replace('*', ''))
    return result


if __name__ == '__main__':
    print(solve(input().strip()))
