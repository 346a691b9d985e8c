import pygame, sys, random, heapq, threading
N=3
BLANK=N*N-1
class AI(object):
    def __init__(self):
        self.src=None; self.result=[]; self.running=False
    def cost(self,b):
        return sum(abs(i//N-v//N)+abs(i%N-v%N) for i,v in enumerate(b) if v!=BLANK)
    def launch(self, cells):
        self.src=tuple(cells); self.running=True
        threading.Thread(target=self.__work,daemon=True).start()
    def __work(self):
        q=[(0,self.src,[])]; seen=set()
        while q and self.running:
            _,b,p=heapq.heappop(q)
            if list(b)==list(range(9)):
                self.result=p; return
            if b in seen: continue
            seen.add(b); z=b.index(BLANK)
            for key,d in (pygame.K_UP,-3),(pygame.K_DOWN,3),(pygame.K_LEFT,-1),(pygame.K_RIGHT,1):
                k=z+d
                if 0<=k<9 and (abs(d)==3 or k//3==z//3):
                    c=list(b); c[z],c[k]=c[k],c[z]
                    heapq.heappush(q,(len(p)+1+self.cost(c),tuple(c),p+[key]))
def main():
    pygame.init(); s=pygame.display.set_mode((3,3)); ai=AI()
    while True:
        for e in pygame.event.get():
            if e.type==pygame.KEYDOWN: ai.launch([])
        pygame.display.update()
main()
