import tkinter as tk
from tkinter import ttk
GOAL=[['1','2','3'],['4','5','6'],['7','8','']]
def h1(b): return sum(b[i][j]!=GOAL[i][j] and b[i][j]!='' for i in range(3) for j in range(3))
def h2(b): return sum(abs(i-(int(b[i][j])-1)//3)+abs(j-(int(b[i][j])-1)%3) for i in range(3) for j in range(3) if b[i][j])
H={'Misplaced':h1,'City block':h2}
class N:
    __slots__=('b','p','g','f')
    def __init__(s,b,p,g,f): s.b=b;s.p=p;s.g=g;s.f=f
def steps(b,name):
    h=H[name]; op=[N(b,None,0,h(b))]; seen=set()
    while op:
        op.sort(key=lambda n:n.f); n=op[0]; op=op[1:]
        yield 'visit',n
        if n.b==GOAL:
            yield 'done',n
            return
        seen.add(str(n.b))
        i,j=[(i,j) for i in range(3) for j in range(3) if n.b[i][j]==''][0]
        for a,c in (i-1,j),(i+1,j),(i,j-1),(i,j+1):
            if 0<=a<3 and 0<=c<3:
                m=[r[:] for r in n.b]; m[i][j],m[a][c]=m[a][c],''
                if str(m) not in seen: op.append(N(m,n,n.g+1,n.g+1+h(m)))
r=tk.Tk(); cb=ttk.Combobox(r,values=list(H))
def go():
    global it
    it=steps(read(),cb.get())
r.mainloop()
