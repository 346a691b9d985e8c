from time import perf_counter
from puzzle import Puzzle
from search import a_star
import heuristics

TESTS = {
    "easy": [[1, 2, 3], [4, 0, 6], [7, 5, 8]],
    "medium": [[4, 1, 3], [7, 2, 6], [0, 5, 8]],
    "hard": [[8, 1, 3], [4, 0, 2], [7, 6, 5]],
}
if __name__ == "__main__":
    for name, rows in TESTS.items():
        for h in (heuristics.zero, heuristics.manhattan):
            t = perf_counter()
            r = a_star(Puzzle(rows), h)
            print(f"{name:8}{h.__name__:12}expanded={r.expanded:<7}frontier={r.max_frontier:<7}{perf_counter()-t:.4f}s")
