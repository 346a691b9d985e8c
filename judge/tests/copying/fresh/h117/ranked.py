from math import factorial
import heapq

SOLVED = [1,3,5,7,0,2,6,8,4]
WEIGHTS = [factorial(8-k) for k in range(9)]

def shortest(perm):
    total = factorial(9)
    cost = [127]*total
    closed = [False]*total
    src, dst = to_rank(perm), to_rank(SOLVED)
    cost[src] = 0
    pq = [src]
    while pq and not closed[dst]:
        cur = heapq.heappop(pq)%total
        if closed[cur]: continue
        closed[cur] = True
        perm = from_rank(cur)
        gap = perm.index(0)
        for to in (gap-3, gap-1, gap+1, gap+3):
            if 0 <= to < 9 and (to//3 == gap//3 or to%3 == gap%3):
                child = perm.copy()
                child[gap], child[to] = child[to], child[gap]
                nxt = to_rank(child)
                if cost[cur]+1 < cost[nxt]:
                    cost[nxt] = cost[cur]+1
                    heapq.heappush(pq, (cost[nxt]+manhattan(child))*total + nxt)
    return cost[dst]

def manhattan(perm):
    d = 0
    for y in range(3):
        for x in range(3):
            gem = SOLVED[y*3+x]
            if gem > 0:
                d += abs(perm.index(gem)//3-y) + abs(perm.index(gem)%3-x)
    return d

# number -> permutation
def from_rank(num):
    unused, perm = list(range(9)), []
    for weight in WEIGHTS:
        digit, num = divmod(num, weight)
        perm.append(unused.pop(digit))
    return perm

# permutation -> number
def to_rank(perm):
    return sum(WEIGHTS[k]*sum(b < a for b in perm[k+1:])
               for k, a in enumerate(perm))

print(shortest([ord(d)-48 for d in input().strip()]))
