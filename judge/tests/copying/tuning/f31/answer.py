# A* for the gem board
from collections import defaultdict
import heapq as pq
import math

DEST = '135702684'

LINKS = {0: [1,3], 1: [0,2,4], 2: [1,5],
         3: [0,4,6], 4: [1,3,5,7], 5: [2,4,8],
         6: [3,7], 7: [4,6,8], 8: [5,7]}

def solve(origin):
    dist = defaultdict(lambda: math.inf)
    prev = {origin: None}
    dist[origin] = 0
    fringe = []
    pq.heappush(fringe, (hcost(origin), 0, origin))
    while fringe:
        score, minus, st = pq.heappop(fringe)
        used = -minus
        if used > dist[st]: continue
        if st == DEST: break

        # look at each slide
        for child in slides(st):
            if used+1 < dist[child]:
                dist[child] = used+1
                prev[child] = st
                pq.heappush(fringe,
                    (used+1+hcost(child), -(used+1), child))
    # walk back to the origin
    trail = []
    st = DEST
    while st is not None:
        trail.append(st)
        st = prev[st]
    return len(trail)-1

def hcost(st):
    return sum(FAR[gem][k] for k, gem in enumerate(st))

def slides(st):
    kids = []
    for k in LINKS[st.index('0')]:
        gem = st[k]
        kids.append(st.replace('0', '#')
                      .replace(gem, '0')
                      .replace('#', gem))
    return kids

# distances, worked out once
FAR = {}
for home, gem in enumerate(DEST):
    FAR[gem] = [abs(home//3 - k//3) + abs(home%3 - k%3)
                for k in range(9)]
FAR['0'] = [0]*9

if __name__ == '__main__':
    print(solve(input().strip()))
