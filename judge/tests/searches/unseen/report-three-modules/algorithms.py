from collections import deque
from heapq import heappop, heappush

from board import SOLVED, next_boards, straight_line


def breadth_first(start):
    waiting = deque([(start, 0)])
    seen = {str(start)}
    work = 0
    while waiting:
        tiles, depth = waiting.popleft()
        if tiles == SOLVED:
            return depth, work
        work += 1
        for other in next_boards(tiles):
            if str(other) not in seen:
                seen.add(str(other))
                waiting.append((other, depth + 1))
    return None, work


def a_star(start):
    waiting = [(straight_line(start), 0, start)]
    depth_of = {str(start): 0}
    work = 0
    while waiting:
        score, depth, tiles = heappop(waiting)
        if tiles == SOLVED:
            return depth, work
        if depth != depth_of[str(tiles)]:
            continue
        work += 1
        for other in next_boards(tiles):
            if depth + 1 < depth_of.get(str(other), 100):
                depth_of[str(other)] = depth + 1
                heappush(waiting, (depth + 1 + straight_line(other), depth + 1, other))
    return None, work
