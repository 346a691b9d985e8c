from algorithms import a_star, breadth_first

if __name__ == "__main__":
    print("Enter your puzzle, using a zero for the blank.")
    puzzle = []
    for name in ("first", "second", "third"):
        puzzle += [int(x) for x in input("Enter the " + name + " row: ").split()]
    print()
    _, blind = breadth_first(puzzle)
    moves, informed = a_star(puzzle)
    print("BFS expanded", blind, "nodes")
    print("A* expanded", informed, "nodes")
    print("Number of moves:", moves)
