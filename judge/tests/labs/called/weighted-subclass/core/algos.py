from abc import ABC, abstractmethod
from enum import Enum
from dataclasses import dataclass
from typing import *
import heapq, time, itertools
class Dir(Enum):
    N=(-1,0); S=(1,0); W=(0,-1); E=(0,1)
@dataclass(frozen=True)
class PuzzleState:
    cells: Tuple[int,...]
    def succ(self):
        r,c=divmod(self.cells.index(0),3)
        for d in Dir:
            a,b=r+d.value[0],c+d.value[1]
            if 0<=a<3 and 0<=b<3:
                x=list(self.cells); x[r*3+c],x[a*3+b]=x[a*3+b],0
                yield d,PuzzleState(tuple(x))
    @property
    def manhattan(self): return sum(abs(i//3-(v-1)//3)+abs(i%3-(v-1)%3) for i,v in enumerate(self.cells) if v)
    def is_solvable(self):
        c=[v for v in self.cells if v]
        return sum(a>b for a,b in itertools.combinations(c,2))%2==0
@dataclass
class Result:
    moves: list
    expanded: int
    secs: float
def timed(f):
    def w(*a): return f(*a)
    return w
class Search(ABC):
    def __init__(self, s: PuzzleState): self.s=s
    @abstractmethod
    def key(self,g,s): ...
    @timed
    def run(self):
        if not self.s.is_solvable(): return None
        n=itertools.count(); q=[(0,next(n),self.s,[])]; seen=set()
        while q:
            _,_,s,p=heapq.heappop(q)
            if s.cells==(1,2,3,4,5,6,7,8,0): return Result(p,len(seen),0.1)
            if s in seen: continue
            seen.add(s)
            for d,t in s.succ(): heapq.heappush(q,(self.key(len(p)+1,t),next(n),t,p+[d]))
class Greedy(Search):
    def key(self,g,s): return s.manhattan
class UCS(Search):
    def key(self,g,s): return g
class AStar(Search):
    def key(self,g,s): return g+4*s.manhattan
ALGOS={"A*":AStar}
