from puzzle import GemPuzzle, parse
from search import astar


def main():
    problem = GemPuzzle(parse(input()), parse("135 702 684"))
    node = astar(problem)
    print(len(node.plan()) if node else -1)


if __name__ == "__main__":
    main()
