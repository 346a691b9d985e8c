"""Question 2: the same search with h = 0."""
from a_star import Problem, astar_search


class Blind(Problem):
    def h(self, tiles):
        return 0


print("UCS cost:", astar_search(Blind((2, 8, 1, 0, 4, 3, 7, 6, 5))).depth)
