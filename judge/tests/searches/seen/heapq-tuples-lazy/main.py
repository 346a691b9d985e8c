"""森林宝石：A* 算法，启发函数为曼哈顿距离。"""
import heapq

GOAL = (1, 3, 5, 7, 0, 2, 6, 8, 4)
HOME = {tile: divmod(i, 3) for i, tile in enumerate(GOAL)}


def manhattan(state):
    total = 0
    for i, tile in enumerate(state):
        if tile:
            r, c = HOME[tile]
            total += abs(i // 3 - r) + abs(i % 3 - c)
    return total


def neighbours(state):
    z = state.index(0)
    r, c = divmod(z, 3)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < 3 and 0 <= nc < 3:
            cells = list(state)
            cells[z], cells[nr * 3 + nc] = cells[nr * 3 + nc], 0
            yield tuple(cells)


def astar(start):
    best = {start: 0}
    heap = [(manhattan(start), 0, start)]
    while heap:
        _, g, state = heapq.heappop(heap)
        if g > best[state]:  # 过时的记录
            continue
        if state == GOAL:
            return g
        for nxt in neighbours(state):
            if nxt not in best or g + 1 < best[nxt]:
                best[nxt] = g + 1
                heapq.heappush(heap, (g + 1 + manhattan(nxt), g + 1, nxt))
    return -1


if __name__ == "__main__":
    print(astar(tuple(map(int, input().strip()))))
