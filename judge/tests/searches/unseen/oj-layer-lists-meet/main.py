import sys

END = '12345678x'
NEAR = [(1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7),
        (2, 4, 8), (3, 7), (4, 6, 8), (5, 7)]


def odd(s):
    t = s.replace('x', '')
    c = 0
    for i in range(8):
        for j in range(i):
            c += t[j] > t[i]
    return c & 1


def solve(st):
    if st == END:
        return 0
    if odd(st):
        return -1
    qa, qb = [st], [END]
    va, vb = {st}, {END}
    step = 0
    while qa and qb:
        # 每次扩展较小的一端，整层扩展
        if len(qa) > len(qb):
            qa, qb, va, vb = qb, qa, vb, va
        step += 1
        nq = []
        for s in qa:
            k = s.index('x')
            for p in NEAR[k]:
                a = list(s)
                a[k], a[p] = a[p], a[k]
                t = ''.join(a)
                if t in vb:
                    return step
                if t not in va:
                    va.add(t)
                    nq.append(t)
        qa = nq
    return -1


print(solve(''.join(sys.stdin.readline().split())))
