"""A* with the Manhattan distance. Each entry of the queue carries its path."""

import heapq

STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


class Solution:
    def salvePuzzle(self, init: str, targ: str) -> str:
        best = {init: 0}
        queue = [(0, "", init)]
        while True:
            _, path, board = heapq.heappop(queue)
            if board == targ:
                return path
            blank, g = board.index("0"), len(path) + 1
            for letter, (down, right) in STEPS.items():
                row, column = blank // 3 + down, blank % 3 + right
                if not (0 <= row < 3 and 0 <= column < 3):
                    continue
                near = self.moveMap(board, blank, 3 * row + column)
                if near not in best or g < best[near]:
                    best[near] = g
                    heapq.heappush(queue, (g + self.calcDistH(near, targ), path + letter, near))

    def calcDistH(self, src_map: str, dest_map: str) -> int:
        cells = ((src_map.index(tile), dest_map.index(tile)) for tile in "12345678")
        return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in cells)

    def moveMap(self, cur_map: str, i: int, j: int) -> str:
        tiles = list(cur_map)
        tiles[i], tiles[j] = tiles[j], tiles[i]
        return "".join(tiles)
