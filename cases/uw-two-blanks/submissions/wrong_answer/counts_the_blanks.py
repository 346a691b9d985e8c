# Its h has the blanks in it too.
import heapq

GOAL = [1, 2, 3, 4, 5, 6, 7, 0, 0]


def distance(cell: int, other: int) -> int:
    return abs(cell // 3 - other // 3) + abs(cell % 3 - other % 3)


def manhattan(state: list[int]) -> int:
    return sum(distance(cell, GOAL.index(tile)) for cell, tile in enumerate(state))


def successors(state: list[int]) -> list[list[int]]:
    found = []
    blanks = [cell for cell, tile in enumerate(state) if tile == 0]
    for blank in blanks:
        for cell, tile in enumerate(state):
            if tile and distance(cell, blank) == 1:
                after = list(state)
                after[blank] = tile
                after[cell] = 0
                found.append(after)
    return sorted(found)


def print_succ(state: list[int]) -> None:
    for after in successors(state):
        print(f"{after} h={manhattan(after)}")


def solve(state: list[int]) -> None:
    queue = [(manhattan(state), state, [state])]
    closed = set()
    longest = 1
    while queue:
        _, board, path = heapq.heappop(queue)
        if board == GOAL:
            for moves, passed in enumerate(path):
                print(f"{passed} h={manhattan(passed)} moves: {moves}")
            print(f"Max queue length: {longest}")
            return
        if tuple(board) in closed:
            continue
        closed.add(tuple(board))
        for after in successors(board):
            if tuple(after) not in closed:
                heapq.heappush(queue, (len(path) + manhattan(after), after, [*path, after]))
        longest = max(longest, len(queue))
