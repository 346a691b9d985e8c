# 8-puzzle, A* search
import math
import heapq
from collections import defaultdict

FINAL = '135702684'
VERBOSE = False
STEPS_BETWEEN = [
    [abs(a//3 - b//3) + abs(a%3 - b%3) for b in range(9)]
    for a in range(9)
]

def search(origin: str) -> int:
    depth = defaultdict(lambda: math.inf)
    depth[origin] = 0
    parent = {}
    done = set()
    fringe = [(heuristic(origin), origin)]

    while fringe:
        prio, state = heapq.heappop(fringe)
        if state in done: continue
        done.add(state)

        # finished?
        if state == FINAL:
            if VERBOSE:
                trace(parent, state)
                print('nodes:', len(done))
            return depth[state]

        d = depth[state]+1
        for succ in moves_from(state):
            if d >= depth[succ]: continue
            parent[succ] = state
            depth[succ] = d
            heapq.heappush(fringe, (d+heuristic(succ), succ))

    raise ValueError('cannot be solved')

def heuristic(state: str) -> int:
    return sum(STEPS_BETWEEN[k][FINAL.index(gem)]
               for k, gem in enumerate(state)
               if gem != '0')

def trace(parent, tail):
    route = [tail]
    while route[-1] in parent: route.append(parent[route[-1]])
    for t, s in enumerate(reversed(route)):
        print(f'move {t}')
        print(s[0:3], s[3:6], s[6:9], sep='\n')

# slide each adjacent gem into the hole
def moves_from(state: str) -> list:
    hole = state.index('0')
    options = []
    for k in range(9):
        if STEPS_BETWEEN[hole][k] == 1:
            arr = [*state]
            arr[hole] = state[k]
            arr[k] = '0'
            options += [''.join(arr)]
    return options

if __name__ == '__main__':
    print(search(input().strip()))
