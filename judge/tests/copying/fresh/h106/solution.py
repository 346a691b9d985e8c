import heapq

FINAL = "135702684"
HOLE = "0"
HUGE = 1 << 30
COLUMN_OF = {}
ROW_OF = {}
for gem, number in zip(FINAL, [0, 1, 2] * 3):
    COLUMN_OF[gem] = number
for gem, number in zip(FINAL, [0, 0, 0, 1, 1, 1, 2, 2, 2]):
    ROW_OF[gem] = number


def count_misplaced(state):
    return len([k for k in range(9) if state[k] != FINAL[k]])


def lower_bound(state):
    parts = []
    for have, want in zip(state, FINAL):
        if have == HOLE:
            continue
        sideways = abs(COLUMN_OF[want] - COLUMN_OF[have])
        upright = abs(ROW_OF[want] - ROW_OF[have])
        parts.append(sideways + upright)
    return sum(parts)


def solve(first):
    cheapest = {first: 0}
    fringe = [(0, 0, first)]
    while len(fringe) != 0:
        key, spent, state = heapq.heappop(fringe)
        if cheapest[state] >= spent:
            if FINAL == state:
                return spent
            more = 1 + spent
            for child in slide_all(state):
                known = cheapest.get(child, HUGE)
                if known > more:
                    heapq.heappush(fringe, (lower_bound(child) + more, more, child))
                    cheapest[child] = more


def slide_all(state):
    found = []
    front, back = state.split(HOLE)
    before = len(front)
    behind = len(back)
    if 3 <= behind:
        found.append(front + back[2] + back[:2] + HOLE + back[3:])
    if 3 <= before:
        found.append(front[:-3] + HOLE + front[-2:] + front[-3] + back)
    if behind % 3 != 0:
        found.append(front + back[0] + HOLE + back[1:])
    if before % 3 != 0:
        found.append(front[:-1] + HOLE + front[-1] + back)
    return found


if __name__ == "__main__":
    line = input().strip()
    print(solve(line))
