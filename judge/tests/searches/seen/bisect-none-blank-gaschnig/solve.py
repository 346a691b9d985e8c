import bisect
from collections import namedtuple

Item = namedtuple('Item', 'neg_f g serial cells route')
DONE = [1, 2, 3, 4, 5, 6, 7, 8, None]


def jumps(cells):
    """松弛问题：任何数字都可以直接跳进空格，需要跳几次"""
    work = cells[:]
    n = 0
    while work != DONE:
        hole = work.index(None)
        if hole != 8:
            k = work.index(DONE[hole])
        else:
            k = next(i for i in range(8) if work[i] != DONE[i])
        work[hole], work[k] = work[k], None
        n += 1
    return n


def solvable(cells):
    t = [v for v in cells if v is not None]
    return sum(t[j] > t[i] for i in range(8) for j in range(i)) % 2 == 0


def solve(cells):
    # 按 -f 升序，表尾就是 f 最小的
    todo = [Item(-jumps(cells), 0, 0, cells, '')]
    known = {str(cells): 0}
    serial = 0
    while todo:
        it = todo.pop()
        if known[str(it.cells)] < it.g:
            continue
        if it.cells == DONE:
            return it.route
        hole = it.cells.index(None)
        for letter, off in zip('drul', (3, 1, -3, -1)):
            k = hole + off
            if not 0 <= k < 9 or (abs(off) == 1 and k // 3 != hole // 3):
                continue
            c = it.cells[:]
            c[hole], c[k] = c[k], None
            if known.get(str(c), 100) > it.g + 1:
                known[str(c)] = it.g + 1
                serial += 1
                bisect.insort(todo, Item(-(it.g + 1 + jumps(c)), it.g + 1, serial, c, it.route + letter))


board = [None if w == 'x' else int(w) for w in input().split()]
print(solve(board) if solvable(board) else 'unsolvable')
