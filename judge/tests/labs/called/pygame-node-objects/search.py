from collections import deque
from queue import PriorityQueue

class Board:
    def __init__(self, tiles):
        self.tiles = tiles

    def done(self):
        return self.tiles == "123456780"

    def nexts(self):
        z = self.tiles.index("0")
        for k in range(9):
            if abs(k // 3 - z // 3) + abs(k % 3 - z % 3) == 1:
                t = self.tiles[k]
                yield Board(self.tiles.replace(t, "?").replace("0", t).replace("?", "0"))

class Node:
    def __init__(self, board, parent, g):
        self.board, self.parent, self.g = board, parent, g

    def __lt__(self, other):
        return self.g > other.g

def manhattan(b):
    return sum(abs(i // 3 - (int(t) - 1) // 3) + abs(i % 3 - (int(t) - 1) % 3) for i, t in enumerate(b.tiles) if t != "0")

def bfs(root):
    q, seen = deque([root]), {root.board.tiles}
    while q:
        n = q.popleft()
        if n.board.done():
            return n, len(seen)
        for b in n.board.nexts():
            if b.tiles not in seen:
                seen.add(b.tiles)
                q.append(Node(b, n, n.g + 1))

def a_star(root, h):
    q, seen = PriorityQueue(), set()
    q.put((0, root))
    while not q.empty():
        n = q.get()[1]
        if n.board.done():
            return n, len(seen)
        if n.board.tiles in seen:
            continue
        seen.add(n.board.tiles)
        for b in n.board.nexts():
            q.put((n.g + 1 + h(b), Node(b, n, n.g + 1)))
    return None, len(seen)
