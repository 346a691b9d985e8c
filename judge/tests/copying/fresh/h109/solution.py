import heapq

END = '135702684'
ROW_STEP = [0, 0, 1, -1]
COL_STEP = [1, -1, 0, 0]

def astar(first):
    fringe = [Entry(first, 0)]
    latest = {first: fringe[0]}
    while fringe:
        top = heapq.heappop(fringe)
        if latest[top.text] is not top: continue   # stale
        if top.left == 0: return top.used
        for child in expand(top.text):
            prev = latest.get(child)
            if prev is None or prev.used > top.used+1:
                latest[child] = Entry(child, top.used+1)
                heapq.heappush(fringe, latest[child])
    return -1

def manhattan(text):
    homes = {
        "1": (0, 0), "3": (0, 1), "5": (0, 2),
        "7": (1, 0), "2": (1, 2),
        "6": (2, 0), "8": (2, 1), "4": (2, 2),
    }
    total = 0
    for r in range(3):
        for c in range(3):
            hr, hc = homes.get(text[r*3+c], (r, c))
            total += abs(hr-r) + abs(hc-c)
    return total

def expand(text):
    cells = list(text)
    gap = cells.index("0")
    children = []
    for way in range(4):
        r = gap//3 + ROW_STEP[way]
        c = gap%3 + COL_STEP[way]
        if r == -1 or r == 3 or c == -1 or c == 3: continue
        other = 3*r + c
        cells[gap], cells[other] = cells[other], cells[gap]
        children.append("".join(cells))
        cells[gap], cells[other] = cells[other], cells[gap]
    return children

class Entry:
    def __lt__(self, rhs):
        if self.used+self.left == rhs.used+rhs.left: return self.left < rhs.left
        return self.used+self.left < rhs.used+rhs.left

    def __init__(self, text, used):
        self.text = text
        self.used = used
        self.left = manhattan(text)

if __name__ == '__main__':
    print(astar(input().strip()))
