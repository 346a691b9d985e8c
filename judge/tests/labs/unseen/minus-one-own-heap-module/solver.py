from myqueue import MinQueue

EMPTY = -1


def ask(what):
    print("Enter the", what, "matrix, row by row (use -1 for the empty tile)")
    return tuple(int(w) for _ in range(3) for w in input("> ").split())


def taxicab(now, goal):
    total = 0
    for position, tile in enumerate(now):
        if tile != EMPTY:
            row, col = divmod(goal.index(tile), 3)
            total += abs(row - position // 3) + abs(col - position % 3)
    return total


def shortest(start, goal):
    queue = MinQueue()
    queue.add(0, [start])
    expanded = set()
    while queue:
        states = queue.take()
        if states[-1] == goal:
            return states
        if states[-1] in expanded:
            continue
        expanded.add(states[-1])
        gap = states[-1].index(EMPTY)
        for position in ["13", "024", "15", "046", "1357", "248", "37", "468", "57"][gap]:
            child = list(states[-1])
            child[gap], child[int(position)] = child[int(position)], EMPTY
            queue.add(len(states) + taxicab(child, goal), states + [tuple(child)])
    return []


states = shortest(ask("start"), ask("goal"))
for number, state in enumerate(states):
    print("\nMove", number) if number else print("\nInitial state")
    for k in (0, 3, 6):
        print("%3d%3d%3d" % state[k:k + 3])
print("\nGoal reached!" if states else "\nNot solvable.")
input("Press Enter to close the window")
