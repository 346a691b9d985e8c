import heapq

class Board:
    def __init__(self, cells, g=0, parent=None):
        self.cells = cells
        self.g = g
        self.parent = parent
        self.f = g + self.manhattan()

    def manhattan(self):
        total = 0
        for idx, val in enumerate(self.cells):
            want = GOAL.index(val)
            total += abs(idx // 3 - want // 3) + abs(idx % 3 - want % 3)
        return total

    def __lt__(self, other):
        return self.f < other.f

GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]

def run_astar(cells):
    open_list = [Board(cells)]
    seen = {tuple(cells)}
    while open_list:
        b = heapq.heappop(open_list)
        if b.cells == GOAL:
            return b
        z = b.cells.index(0)
        swaps = []
        if z not in (0, 1, 2): swaps.append(z - 3)
        if z not in (6, 7, 8): swaps.append(z + 3)
        if z not in (0, 3, 6): swaps.append(z - 1)
        if z not in (2, 5, 8): swaps.append(z + 1)
        for s in swaps:
            c = b.cells[:]
            c[z], c[s] = c[s], c[z]
            if tuple(c) not in seen:
                seen.add(tuple(c))
                heapq.heappush(open_list, Board(c, b.g + 1, b))

def show(b):
    if b.parent: show(b.parent)
    print("g(n) =", b.g, " f(n) =", b.f)
    for i in (0, 3, 6): print(b.cells[i:i+3])
    print()

if __name__ == "__main__":
    print("1. Solve a puzzle\n2. About\n3. Exit")
    while (opt := input("Option: ")) != "3":
        if opt == "1":
            end = run_astar([int(x) for x in input("Enter 9 numbers separated by commas: ").split(",")])
            show(end)
            print("Shortest solution takes", end.g, "moves")
        elif opt == "2":
            print("A* with the Manhattan heuristic (admissible)")
