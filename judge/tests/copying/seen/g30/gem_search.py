import heapq

FINAL = "135702684"


def run():
    origin = input().strip()
    pending = []
    heapq.heappush(pending, (remaining(origin), origin, 0))
    record = {origin: 0}

    while len(pending):
        _, layout, depth = heapq.heappop(pending)
        if depth > record[layout]: continue   # stale

        if layout == FINAL:
            print(depth)
            return

        depth += 1
        for succ in expand(layout):
            if succ not in record or depth < record[succ]:
                record[succ] = depth
                heapq.heappush(
                    pending, (depth + remaining(succ), succ, depth)
                )


# all layouts one slide away
def expand(layout):
    gap = layout.index('0')
    for src in (gap-3, gap-1, gap+1, gap+3):
        if 0 <= src < 9 and (src//3 == gap//3 or src%3 == gap%3):
            cells = list(layout)
            cells[gap], cells[src] = cells[src], '0'
            yield ''.join(cells)


# heuristic
def remaining(layout):
    acc = 0
    for p in range(9):
        if layout[p] == '0': continue
        home = FINAL.index(layout[p])
        acc += abs(home//3 - p//3) + abs(home%3 - p%3)
    return acc


run()
