import heapq, pygame
class Board:
    def __init__(self, blocks): self.b=tuple(sum(blocks,[]))
    def manhattan(self): return sum(abs(i//3-(v-1)//3)+abs(i%3-(v-1)%3) for i,v in enumerate(self.b) if v)
    def neighbors(self):
        z=self.b.index(0)
        for k in range(9):
            if abs(k//3-z//3)+abs(k%3-z%3)==1:
                c=list(self.b); c[z],c[k]=c[k],0
                yield Board([c[:3],c[3:6],c[6:]])
class Solver:
    def __init__(self, initial):
        q=[(0,0,initial,0,None)]; n=0; seen=set()
        while q:
            e=heapq.heappop(q)
            if e[2].manhattan()==0: self._last=e; break
            seen.add(e[2].b)
            for b in e[2].neighbors():
                if b.b not in seen:
                    n+=1; heapq.heappush(q,(e[3]+1+b.manhattan(),n,b,e[3]+1,e))
pygame.display.set_mode((1,1))
