from utils import *
from heuristics import *

def search(start, heur=h3):
    frontier = PQ()
    frontier.add(start, heur(start))
    route = {start: ''}
    while True:
        current = frontier.pop()
        if list(current) == sorted(current):
            return route[current]
        b = current.index(9)
        for name, off, ok in (('d',3,b<6), ('r',1,b%3<2), ('u',-3,b>2), ('l',-1,b%3>0)):
            if not ok: continue
            n = list(current)
            n[b], n[b+off] = n[b+off], n[b]
            n = tuple(n)
            if n not in route or len(route[n]) > len(route[current])+1:
                route[n] = route[current] + name
                frontier.add(n, len(route[n]) + heur(n))

if __name__ == '__main__':
    s = tuple(int(x) for x in input().replace('x', '9').split())
    print(search(s) if solvable(s) else 'unsolvable')
