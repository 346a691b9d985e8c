import heapq
from functools import lru_cache

AIM = "135702684"
GAP = "0"
EXTRA = 2
ACROSS = [slice(0, 3), slice(3, 6), slice(6, 9)]
DOWNWARD = [slice(0, 9, 3), slice(1, 9, 3), slice(2, 9, 3)]
STRIPS = ACROSS + DOWNWARD


def consider(pq, table, state, cost):
    if state in table and cost >= table[state]:
        return
    key = plain_distance(state) + penalty(state) + cost
    heapq.heappush(pq, (key, -cost, state))
    table[state] = cost


def a_star(origin):
    pq = []
    table = {}
    consider(pq, table, origin, 0)
    while True:
        if AIM == pq[0][2]:
            return table[AIM]
        top = heapq.heappop(pq)
        state = top[2]
        cost = -top[1]
        if table[state] != cost:
            continue
        for child in children(state):
            consider(pq, table, child, cost + 1)


def penalty(state):
    n = 0
    for strip in STRIPS:
        n += blockers(state[strip], AIM[strip])
    return n * EXTRA


def plain_distance(state):
    n = 0
    for home, gem in enumerate(AIM):
        if gem != GAP:
            now = state.index(gem)
            n += abs(now // 3 - home // 3)
            n += abs(now % 3 - home % 3)
    return n


def same_tiles(a, b):
    return sorted(a) == sorted(b)


@lru_cache(maxsize=None)
def blockers(actual, proper):
    ranks = []
    for gem in actual:
        if gem in proper and GAP != gem:
            ranks.append(proper.index(gem))
    if sorted(ranks) != ranks:
        if ranks != [2, 1, 0]:
            return 1
        return 2
    return 0


def children(state):
    out = []
    for strip in STRIPS:
        three = state[strip]
        i = 0
        while i < 2:
            if GAP in three[i:2 + i]:
                turned = three[:i] + three[1 + i] + three[i] + three[2 + i:]
                work = list(state)
                work[strip] = turned
                out.append("".join(work))
            i += 1
    return out


if __name__ == "__main__":
    print(a_star(input().strip()))
