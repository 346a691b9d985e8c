import heapq
import sys

trivial = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
very_easy = [[1, 2, 3], [4, 5, 6], [7, 0, 8]]
easy = [[1, 2, 0], [4, 5, 3], [7, 8, 6]]
doable = [[0, 1, 2], [4, 5, 3], [7, 8, 6]]
oh_boy = [[8, 7, 1], [6, 0, 2], [5, 4, 3]]
goal_state = ((1, 2, 3), (4, 5, 6), (7, 8, 0))


def main():
    mode = input("Welcome to my 8-Puzzle Solver. Type '1' to use a default puzzle, or '2' to create your own.\n")
    if mode == "1":
        level = int(input("Pick a difficulty from 0 to 4.\n"))
        puzzle = [trivial, very_easy, easy, doable, oh_boy][level]
    elif mode == "2":
        print("Enter your puzzle, using a zero to represent the blank. Put a space between numbers.")
        puzzle = []
        for word in ("first", "second", "third"):
            puzzle.append([int(n) for n in input("Enter the " + word + " row: ").split()])
    else:
        print("That is not an option.")
        sys.exit()

    print("Select algorithm.")
    print("(1) Uniform Cost Search")
    print("(2) A* with the Misplaced Tile heuristic")
    print("(3) A* with the Manhattan Distance heuristic")
    choice = input()
    table = {"1": lambda p: 0, "2": misplaced, "3": manhattan}
    while choice not in table:
        choice = input("Please type 1, 2 or 3: ")
    general_search(tuple(map(tuple, puzzle)), table[choice])


def misplaced(p):
    return sum(1 for r in range(3) for c in range(3) if p[r][c] and p[r][c] != goal_state[r][c])


def manhattan(p):
    dist = 0
    for r in range(3):
        for c in range(3):
            if p[r][c]:
                gr, gc = divmod(p[r][c] - 1, 3)
                dist += abs(r - gr) + abs(c - gc)
    return dist


def expand(p):
    r, c = next((r, c) for r in range(3) for c in range(3) if p[r][c] == 0)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if nr in range(3) and nc in range(3):
            child = [list(row) for row in p]
            child[r][c] = child[nr][nc]
            child[nr][nc] = 0
            yield tuple(map(tuple, child))


# follows the general search pseudocode from the slides
def general_search(puzzle, heuristic):
    nodes = [(heuristic(puzzle), 0, puzzle)]
    seen = set()
    max_queue = 1
    while nodes:
        max_queue = max(max_queue, len(nodes))
        f, g, state = heapq.heappop(nodes)
        if state in seen:
            continue
        print(f"The best state to expand with a g(n) = {g} and h(n) = {f - g} is...")
        for row in state:
            print(list(row))
        if state == goal_state:
            print("\nGoal state!\n")
            print("Solution depth was", g)
            print("Number of nodes expanded:", len(seen))
            print("Max queue size:", max_queue)
            return
        seen.add(state)
        for child in expand(state):
            if child not in seen:
                heapq.heappush(nodes, (g + 1 + heuristic(child), g + 1, child))
    print("Failure: no solution")


if __name__ == "__main__":
    main()
