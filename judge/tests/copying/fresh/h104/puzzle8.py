from queue import PriorityQueue

SIZE = 3
BLANK = "0"
GEMS = "12345678"
END_TEXT = "135702684"


def is_valid(cells):
    return len(set(cells)) == SIZE * SIZE


def adjacent(p, q):
    gap = abs(q - p)
    if gap == SIZE:
        return True
    return q // SIZE == p // SIZE and 1 == gap


def run():
    origin = tuple(input().strip())
    final = tuple(END_TEXT)
    fringe = PriorityQueue()
    fringe.put((remaining(origin, final), 0, origin))
    record = {origin: 0}
    while not fringe.empty():
        total, used, cells = fringe.get()
        if used <= record[cells]:
            if final == cells:
                print(used)
                return
            deeper = used + 1
            hole = cells.index(BLANK)
            spot = 0
            while spot < SIZE * SIZE:
                if adjacent(hole, spot):
                    work = list(cells)
                    work[spot] = cells[hole]
                    work[hole] = cells[spot]
                    child = tuple(work)
                    if not (child in record and record[child] <= deeper):
                        fringe.put((remaining(child, final) + deeper, deeper, child))
                        record[child] = deeper
                spot += 1


def remaining(cells, final):
    # 每颗宝石到目标位置的距离之和
    acc = 0
    for gem in GEMS:
        want = final.index(gem)
        have = cells.index(gem)
        acc = acc + abs(want % SIZE - have % SIZE) + abs(want // SIZE - have // SIZE)
    return acc


run()
