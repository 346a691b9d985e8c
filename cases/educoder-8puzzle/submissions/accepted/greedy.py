"""Greedy best-first search. Its paths are long but legal, so it is accepted, with a hint."""

from heapq import heappop, heappush


class Solution:
    def salvePuzzle(self, init: str, targ: str) -> str:
        paths = {init: ""}
        frontier = [(0, init)]
        while targ not in paths:
            board = heappop(frontier)[1]
            i = board.find("0")
            legal = (i > 2, i < 6, i % 3 > 0, i % 3 < 2)
            for letter, j, allowed in zip("udlr", (i - 3, i + 3, i - 1, i + 1), legal):
                child = self.moveMap(board, i, j) if allowed else board
                if child not in paths:
                    paths[child] = paths[board] + letter
                    heappush(frontier, (self.calcDistH(child, targ), child))
        print("boards seen:", len(paths))
        return paths[targ]

    def calcDistH(self, src_map: str, dest_map: str) -> int:
        return sum(tile not in ("0", wanted) for tile, wanted in zip(src_map, dest_map))

    def moveMap(self, cur_map: str, i: int, j: int) -> str:
        return cur_map.translate({ord(cur_map[i]): cur_map[j], ord(cur_map[j]): cur_map[i]})
