"""usage: python driver.py ast 1,2,5,3,4,0,6,7,8   (or bfs)"""
import argparse
import heapq
from collections import deque
from dataclasses import dataclass, field
from typing import Optional

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)

@dataclass(order=True)
class Node:
    key: int
    config: tuple = field(compare=False)
    depth: int = field(default=0, compare=False)
    action: str = field(default="", compare=False)
    parent: Optional["Node"] = field(default=None, compare=False)

    def expand(self):
        b = self.config.index(0)
        for act, ok, to in [("Up", b >= 3, b - 3), ("Down", b <= 5, b + 3),
                            ("Left", b % 3 > 0, b - 1), ("Right", b % 3 < 2, b + 1)]:
            if ok:
                c = list(self.config)
                c[b], c[to] = c[to], c[b]
                yield Node(0, tuple(c), self.depth + 1, act, self)

def bfs(root):
    q, seen = deque([root]), {root.config}
    while q:
        n = q.popleft()
        if n.config == GOAL:
            return n, len(seen) - len(q)
        for c in n.expand():
            if c.config not in seen:
                seen.add(c.config)
                q.append(c)

def ast(root):
    heap, explored = [root], set()
    while heap:
        n = heapq.heappop(heap)
        if n.config == GOAL:
            return n, len(explored)
        if n.config in explored:
            continue
        explored.add(n.config)
        for c in n.expand():
            c.key = c.depth + sum(abs(i % 3 - (t - 1) % 3) + abs(i // 3 - (t - 1) // 3) for i, t in enumerate(c.config) if t)
            heapq.heappush(heap, c)

def main():
    ap = argparse.ArgumentParser()
    ap.add_argument("method", choices=["bfs", "ast"])
    ap.add_argument("board", help="comma separated tiles")
    a = ap.parse_args()
    tiles = tuple(map(int, a.board.split(",")))
    if sum(x > y > 0 for i, x in enumerate(tiles) for y in tiles[i:]) % 2:
        raise SystemExit("This board is not solvable")
    node, count = {"bfs": bfs, "ast": ast}[a.method](Node(0, tiles))
    path = []
    while node.parent:
        path.append(node.action)
        node = node.parent
    print("path_to_goal:", path[::-1])
    print("cost_of_path:", len(path))
    print("nodes_expanded:", count)

if __name__ == "__main__":
    main()
