#!/usr/bin/env python3
"""Forest gems.  Usage: python gems.py 150732684"""
import sys
from heapq import heappop, heappush
from typing import Optional

SOLVED = "135702684"
ARROWS = {"↑": (-1, 0), "↓": (1, 0), "←": (0, -1), "→": (0, 1)}


def gap(gem: str, cell: int) -> int:
    home = SOLVED.index(gem)
    return abs(home // 3 - cell // 3) + abs(home % 3 - cell % 3)


def solve(layout: str) -> Optional[str]:
    """The moves of the hole, or None."""
    todo = [(sum(gap(g, i) for i, g in enumerate(layout) if g != "0"), "", layout)]
    done = set()
    while todo:
        f, trail, layout = heappop(todo)
        if layout == SOLVED:
            return trail
        if layout in done:
            continue
        done.add(layout)
        hole = layout.index("0")
        for arrow, (dr, dc) in ARROWS.items():
            r, c = hole // 3 + dr, hole % 3 + dc
            if min(r, c) < 0 or max(r, c) > 2:
                continue
            cells = list(layout)
            gem = cells[3 * r + c]
            cells[hole], cells[3 * r + c] = gem, "0"
            # only one gem moves, so update f instead of recomputing it
            heappush(todo, (f + 1 + gap(gem, hole) - gap(gem, 3 * r + c), trail + arrow, "".join(cells)))
    return None


def main() -> bool:
    if len(sys.argv) != 2:
        print(__doc__)
        return False
    trail = solve(sys.argv[1])
    if trail is None:
        print("impossible")
        return False
    print("hole:", " ".join(trail))
    print(f"({len(trail)} moves)")
    return True


if __name__ == "__main__":
    sys.exit(main())
