from collections import defaultdict
import heapq

DONE = "135702684"
SPACE = "0"
LEFT, RIGHT, UP, DOWN = -1, 1, -3, 3
NO_WAY = -1


def infinity():
    return float("inf")


def inversions(s):
    s = s.replace(SPACE, "")
    return sum(a > b for i, a in enumerate(s) for b in s[i:])


def search(s0):
    total = {s0: remaining(s0)}
    pq = [(total[s0], s0)]
    walked = defaultdict(infinity)
    walked[s0] = 0
    while len(pq):
        key, s = heapq.heappop(pq)
        if total[s] == key:
            if DONE == s:
                return key
            for t in next_states(s):
                if walked[t] <= 1 + walked[s]:
                    continue
                guess = remaining(t) + walked[s] + 1
                heapq.heappush(pq, (guess, t))
                total[t] = guess
                walked[t] = 1 + walked[s]
    return NO_WAY


def remaining(s):
    each = []
    k = 0
    while k < len(s):
        y, x = divmod(k, 3)
        gy, gx = divmod(DONE.index(s[k]), 3)
        each.append(abs(x - gx) + abs(y - gy))
        k += 1
    gap = s.index(SPACE)
    del each[gap]
    return sum(each)


def directions(gap):
    ways = {LEFT, RIGHT, UP, DOWN}
    x = gap % 3
    if 2 == x:
        ways.discard(RIGHT)
    elif 0 == x:
        ways.discard(LEFT)
    return sorted(ways)


def next_states(s):
    out = []
    gap = s.index(SPACE)
    for way in directions(gap):
        other = way + gap
        if other not in range(9):
            continue
        buf = bytearray(s, "ascii")
        buf[gap] = buf[other]
        buf[other] = ord(SPACE)
        out.append(buf.decode())
    return out


if __name__ == "__main__":
    answer = search(input().strip())
    print(answer)
