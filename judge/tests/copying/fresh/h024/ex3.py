import heapq
# cells are complex numbers, x + yj
CELLS = [complex(x, y) for y in range(3) for x in range(3)]
HOME = dict(zip("135702684", CELLS))

def norm(z):
    return int(abs(z.real) + abs(z.imag))

def guess(b):
    return sum(norm(HOME[t] - z) for t, z in zip(b, CELLS) if t > "0")

def step(b):
    hole = CELLS[b.index("0")]
    for t, z in zip(b, CELLS):
        if norm(z - hole) == 1:
            yield b.translate({48: t, ord(t): "0"})

def search(b):
    q, best = [(guess(b), guess(b), b)], {b: 0}
    while True:
        f, h, b = heapq.heappop(q)
        if not h:
            return f
        g = f - h + 1
        for n in step(b):
            if best.setdefault(n, g + 1) > g:
                best[n] = g
                h = guess(n)
                heapq.heappush(q, (g + h, h, n))

print(search(input().strip()))
