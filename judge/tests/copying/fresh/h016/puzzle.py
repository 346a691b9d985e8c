import heapq

def show(b):
    for i in range(0, 9, 3):
        print(b[i], b[i+1], b[i+2])
    print()

def up(b):
    i = b.index(0)
    if i in [0, 1, 2]:
        return None
    return b[:i-3] + [0] + b[i-2:i] + [b[i-3]] + b[i+1:]

def down(b):
    i = b.index(0)
    if i in [6, 7, 8]:
        return None
    return b[:i] + [b[i+3]] + b[i+1:i+3] + [0] + b[i+4:]

def left(b):
    i = b.index(0)
    if i in [0, 3, 6]:
        return None
    return b[:i-1] + [0, b[i-1]] + b[i+1:]

def right(b):
    i = b.index(0)
    if i in [2, 5, 8]:
        return None
    return b[:i] + [b[i+1], 0] + b[i+2:]

def score(path):
    wrong = 0
    for a, b in zip(path[-1], answer):
        if a != 0 and a != b:
            wrong += 1
    return wrong + len(path)

answer = [1, 3, 5, 7, 0, 2, 6, 8, 4]
begin = list(map(int, input("Enter the board: ").strip()))
paths = [(0, [begin])]
seen = set()
while True:
    s, path = heapq.heappop(paths)
    last = path[-1]
    if last == answer:
        break
    seen.add(str(last))
    for action in (up, down, left, right):
        b = action(last)
        if b != None and str(b) not in seen:
            heapq.heappush(paths, (score(path + [b]), path + [b]))

for b in path:
    show(b)
print("Moves:", len(path) - 1)
