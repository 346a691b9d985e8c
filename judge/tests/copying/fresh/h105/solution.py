from queue import PriorityQueue

TARGET = '135702684'

# A* search
def search(origin):
    fringe = PriorityQueue()
    fringe.put([0, origin])
    depth = {}
    depth[origin] = 0

    while not fringe.empty():
        current = fringe.get()[1]
        if current == TARGET: break
        for child in children(current):
            if child in depth: continue
            depth[child] = depth[current]+1
            fringe.put([depth[child]+misplaced(child), child])

    return depth[TARGET]

# tiles that are not at home
def misplaced(state):
    wrong = 0
    for k in range(9):
        if state[k] != "0" and state[k] != TARGET[k]: wrong += 1
    return wrong

def children(state):
    gap = state.find("0")
    out = []
    if gap >= 3: out.append(exchange(state, gap, gap - 3))
    if gap <= 5: out.append(exchange(state, gap, gap + 3))
    if gap%3 != 0: out.append(exchange(state, gap, gap - 1))
    if gap%3 != 2: out.append(exchange(state, gap, gap + 1))
    return out

def exchange(text, i, j):
    if i > j: i, j = j, i
    return text[:i] + text[j] + text[i + 1:j] + text[i] + text[j + 1:]

if __name__ == '__main__':
    print(search(input().strip()))
