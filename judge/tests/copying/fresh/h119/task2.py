import heapq

SIDE = 3
END = ((1, 3, 5),
       (7, 0, 2),
       (6, 8, 4))

# A* 主过程
def astar(grid, fn):
    info = {'out': 0, 'in': 1, 'steps': None}
    low = {grid: 0}
    pq = [(fn(grid), 0, grid)]
    while pq and info['steps'] is None:
        f, g, grid = heapq.heappop(pq)
        info['out'] += 1
        if grid == END:
            info['steps'] = g
            continue
        hole = locate(grid, 0)
        for n in range(1, SIDE*SIDE):
            if dist(hole, locate(grid, n)) != 1: continue
            son = slide(grid, n)
            if low.get(son, g+9) > g+1:
                low[son] = g+1
                info['in'] += 1
                heapq.heappush(pq, (g+1+fn(son), g+1, son))
    return info

def benchmark(grid):
    for fn in (blind, misplaced, city_block): print('%-12s %s' % (fn.__name__, astar(grid, fn)))

# 三种估价函数
def city_block(grid):
    return sum(dist(locate(grid, n), locate(END, n))
               for n in range(1, SIDE*SIDE))

def misplaced(grid):
    return sum(locate(grid, n) != locate(END, n)
               for n in range(1, SIDE*SIDE))

def blind(grid): return 0

def dist(a, b):
    return abs(a['y']-b['y']) + abs(a['x']-b['x'])

def slide(grid, num):
    def conv(n):
        if n == 0: return num
        return 0 if n == num else n
    return tuple(tuple(map(conv, line)) for line in grid)

def locate(grid, num):
    for i, line in enumerate(grid):
        if num in line: return {'y': i, 'x': line.index(num)}

def load():
    s = input().replace(' ', '')
    if sorted(s) != list('012345678'): raise SystemExit('bad board')
    return tuple(tuple(int(ch) for ch in s[i:i+SIDE])
                 for i in range(0, SIDE*SIDE, SIDE))

if __name__ == '__main__':
    print(astar(load(), city_block)['steps'])
