import heapq

goal_state = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
goal_pos = {goal_state[i][j]: (i, j) for i in range(3) for j in range(3)}
moves = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def manhattan_distance(state):
    distance = 0
    for i in range(3):
        for j in range(3):
            x, y = goal_pos[state[i][j]]
            distance += abs(x - i) + abs(y - j)
    return distance


def get_neighbors(state):
    x, y = [(i, j) for i in range(3) for j in range(3) if state[i][j] == 0][0]
    for name, (dx, dy) in moves.items():
        nx, ny = x + dx, y + dy
        if 0 <= nx < 3 and 0 <= ny < 3:
            new_state = [row[:] for row in state]
            new_state[x][y], new_state[nx][ny] = new_state[nx][ny], new_state[x][y]
            yield name, new_state


def a_star(start):
    pq = [(manhattan_distance(start), start, 0, [])]
    visited = set()
    while pq:
        f, state, g, path = heapq.heappop(pq)
        if state == goal_state:
            return path
        key = tuple(map(tuple, state))
        if key in visited:
            continue
        visited.add(key)
        for name, nb in get_neighbors(state):
            if tuple(map(tuple, nb)) not in visited:
                heapq.heappush(pq, (g + 1 + manhattan_distance(nb), nb, g + 1, path + [(name, nb)]))
    return None


print("Enter the initial state row by row (0 for blank):")
initial = [list(map(int, input(f"Row {i + 1}: ").split())) for i in range(3)]
solution = a_star(initial)
if solution is None:
    print("No solution exists.")
else:
    for step, (name, state) in enumerate(solution, 1):
        print(f"Step {step}: {name}")
        for row in state:
            print(*row)
        print()
    print("Total number of moves:", len(solution))
