# positions are complex numbers (trick from advent of code)
import sys
from heapq import heappop, heappush
from itertools import count


def read(digits):
    """-> (position of the hole, frozenset of (position, gem))"""
    spots = [complex(x, y) for y in range(3) for x in range(3)]
    gems = frozenset(p for p in zip(spots, digits) if p[1] != "0")
    return spots[digits.index("0")], gems


_, WANT = read("135702684")
SPOT_FOR = {gem: z for z, gem in WANT}


def norm1(z):
    return int(abs(z.real) + abs(z.imag))


def lower_bound(gems):
    # gems that are already right drop out of the difference
    return sum(norm1(z - SPOT_FOR[gem]) for z, gem in gems - WANT)


def steps(hole, gems):
    at = dict(gems)
    for turn in range(4):
        z = hole + 1j ** turn
        if z in at:
            yield z, gems ^ {(z, at[z]), (hole, at[z])}


def explore(hole, gems):
    """Yields (gems, distance) in A* order."""
    serial = count()
    pending = [(0, next(serial), 0, hole, gems)]
    settled = set()
    while pending:
        *_, n, hole, gems = heappop(pending)
        if gems not in settled:
            settled.add(gems)
            yield gems, n
            for hole2, gems2 in steps(hole, gems):
                rank = n + 1 + lower_bound(gems2)
                heappush(pending, (rank, next(serial), n + 1, hole2, gems2))


data = sys.stdin.readline().strip()
print(next(n for gems, n in explore(*read(data)) if gems == WANT))
