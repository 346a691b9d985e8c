import os, random, math
class Puzzle:
    def __init__(self, size=3):
        self.size=size; self.grid=[[(r*size+c+1)%(size*size) for c in range(size)] for r in range(size)]; self.count=0
    def flat(self): return [v for r in self.grid for v in r]
    def show(self): os.system('clear'); print(*self.grid,sep='\n'); print('Moves:',self.count)
def dist(s,n): return sum(abs(i//n-(v-1)//n)+abs(i%n-(v-1)%n) for i,v in enumerate(s) if v)
def ida(puzzle):
    s=puzzle.flat(); n=puzzle.size; path=[]
    def dfs(g,bound,z,last):
        f=g+dist(s,n)
        if f>bound: return f
        if f==g: return -1
        m=math.inf
        for key,k in zip('wsad',(z-n,z+n,z-1 if z%n else -1,z+1 if z%n<n-1 else -1)):
            if 0<=k<n*n and k!=last:
                s[z],s[k]=s[k],0; path.append(key)
                t=dfs(g+1,bound,k,z)
                if t<0: return t
                m=min(m,t); path.pop(); s[k],s[z]=s[z],0
        return m
    b=0
    while b>=0: b=dfs(0,b,s.index(0),-1)
    return ''.join(path[::-1])
p=Puzzle()
while True:
    p.show()
    try: k=input('wasd, h=hint> ')
    except: continue
    if k=='h': print(ida(p))
    p.count+=1
