from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Board:
    tiles: tuple[int, ...]

    @classmethod
    def parse(cls, text: str) -> Board:
        tiles = tuple(int(t) for t in text.split(","))
        if sorted(tiles) != list(range(9)):
            raise ValueError("need each of 0..8 exactly once")
        return cls(tiles)

    @property
    def solved(self) -> bool:
        return self.tiles == (*range(1, 9), 0)

    def successors(self):
        z = self.tiles.index(0)
        for name, step, ok in (("Up", -3, z > 2), ("Down", 3, z < 6), ("Left", -1, z % 3 > 0), ("Right", 1, z % 3 < 2)):
            if ok:
                t = list(self.tiles)
                t[z], t[z + step] = t[z + step], 0
                yield name, Board(tuple(t))

    def __str__(self) -> str:
        return "\n".join(" ".join(map(str, self.tiles[i:i + 3])) for i in (0, 3, 6))
