import heapq as min_heap

trivial = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
easy = [[1, 2, 0], [4, 5, 3], [7, 8, 6]]
doable = [[0, 1, 2], [4, 5, 3], [7, 8, 6]]
oh_boy = [[8, 7, 1], [6, 0, 2], [5, 4, 3]]
eight_goal_state = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
TRACE = False  # turned off, way too much output for oh_boy


class TreeNode:
    def __init__(self, board, g, h):
        self.board = board
        self.g = g
        self.h = h

    def __lt__(self, rhs):
        return self.g + self.h < rhs.g + rhs.h


def main():
    mode = input("Welcome to my 8-Puzzle Solver. Type '1' to use a default puzzle, or '2' to create your own.\n")
    if mode == "1":
        puzzle = [trivial, easy, doable, oh_boy][int(input("Pick a difficulty from 0 to 3.\n"))]
    elif mode == "2":
        print("Enter your puzzle, using a zero to represent the blank. Delimit the numbers with a space.")
        puzzle = []
        for word in ("first", "second", "third"):
            puzzle.append([int(n) for n in input("Enter the " + word + " row: ").split()])
    else:
        print("Invalid option.")
        return
    algorithm = input("Select algorithm. (1) Uniform Cost Search, (2) A* with the Misplaced Tile Heuristic, "
                      "or (3) A* with the Manhattan Distance Heuristic.\n")
    general_search(puzzle, int(algorithm))


def calc_h(board, algorithm):
    if algorithm == 1:
        return 0
    total = 0
    for r, row in enumerate(board):
        for c, tile in enumerate(row):
            if tile != 0 and tile != eight_goal_state[r][c]:
                total += 1 if algorithm == 2 else abs(r - (tile - 1) // 3) + abs(c - (tile - 1) % 3)
    return total


def expand(board):
    r, c = next((r, row.index(0)) for r, row in enumerate(board) if 0 in row)
    for nr, nc in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
        if nr in range(3) and nc in range(3):
            child = list(map(list, board))
            child[r][c], child[nr][nc] = child[nr][nc], 0
            yield child


def general_search(puzzle, algorithm):
    nodes = [TreeNode(puzzle, 0, calc_h(puzzle, algorithm))]
    repeated_states = set()
    max_queue_size = 0
    while nodes:
        max_queue_size = max(max_queue_size, len(nodes))
        node = min_heap.heappop(nodes)
        if node.board == eight_goal_state:
            print("Goal state!\n")
            print("Solution depth was", node.g)
            print("Number of nodes expanded:", len(repeated_states))
            print("Max queue size:", max_queue_size)
            return
        if repr(node.board) in repeated_states:
            continue
        repeated_states.add(repr(node.board))
        if TRACE:
            print("The best state to expand with g(n) =", node.g, "and h(n) =", node.h, "is", node.board)
        for child in expand(node.board):
            if repr(child) not in repeated_states:
                min_heap.heappush(nodes, TreeNode(child, node.g + 1, calc_h(child, algorithm)))
    print("Failure")


if __name__ == '__main__':
    main()
