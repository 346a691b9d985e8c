"""
usage: python driver.py <bfs|dfs|ast> <board>
   eg: python driver.py ast 1,2,3,0,4,6,7,5,8
results go in output.txt
"""
import sys
import time
from collections import deque
from heapq import heappush, heappop

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
nodes_expanded = 0
max_depth = 0


class PuzzleState(object):
    def __init__(self, config, parent=None, action="Initial", cost=0):
        self.config = config
        self.parent = parent
        self.action = action
        self.cost = cost

    def _slide(self, z, offset, name):
        c = list(self.config)
        c[z], c[z + offset] = c[z + offset], c[z]
        return PuzzleState(tuple(c), self, name, self.cost + 1)

    def expand(self):
        """children in UDLR order"""
        global nodes_expanded, max_depth
        nodes_expanded += 1
        max_depth = max(max_depth, self.cost + 1)
        z = self.config.index(0)
        kids = []
        if z > 2: kids.append(self._slide(z, -3, "Up"))
        if z < 6: kids.append(self._slide(z, 3, "Down"))
        if z % 3 != 0: kids.append(self._slide(z, -1, "Left"))
        if z % 3 != 2: kids.append(self._slide(z, 1, "Right"))
        return kids


def uninformed(start, lifo):
    frontier = deque([start])
    seen = {start.config}
    while frontier:
        s = frontier.pop() if lifo else frontier.popleft()
        if s.config == GOAL:
            return s
        for k in s.expand():
            if k.config not in seen:
                seen.add(k.config)
                frontier.append(k)


def total_cost(s):
    return s.cost + sum(abs(i // 3 - (v - 1) // 3) + abs(i % 3 - (v - 1) % 3)
                        for i, v in enumerate(s.config) if v)


def ast(start):
    best = {start.config: 0}
    tick = 0
    frontier = [(total_cost(start), tick, start)]
    while frontier:
        s = heappop(frontier)[-1]
        if s.cost > best[s.config]:
            continue
        if s.config == GOAL:
            return s
        for k in s.expand():
            if k.cost < best.get(k.config, 999):
                best[k.config] = k.cost
                tick += 1
                heappush(frontier, (total_cost(k), tick, k))


def write_output(s, secs):
    with open("output.txt", "w") as f:
        if s is None:
            f.write("no solution exists\n")
        else:
            path = []
            while s.parent:
                path.insert(0, s.action)
                s = s.parent
            f.write("path_to_goal: %s\n" % path)
            f.write("cost_of_path: %d\n" % len(path))
        f.write("nodes_expanded: %d\n" % nodes_expanded)
        f.write("max_search_depth: %d\n" % max_depth)
        f.write("running_time: %.8f\n" % secs)


def main():
    method = sys.argv[1].lower()
    start = PuzzleState(tuple(map(int, sys.argv[2].split(","))))
    t = time.time()
    if method == "ast":
        res = ast(start)
    elif method in ("bfs", "dfs"):
        res = uninformed(start, method == "dfs")
    else:
        print("Enter valid command arguments !")
        return
    write_output(res, time.time() - t)


if __name__ == '__main__':
    main()
