from puzzle import SlidingPuzzle
from search import best_first


def main():
    problem = SlidingPuzzle(tuple(map(int, input().strip())))
    node = best_first(problem, lambda n: n.path_cost + problem.h(n.state))
    print(len(node.solution()))


main()
