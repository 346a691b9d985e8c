from queue import PriorityQueue
ANS='135702684'

def a_star(s0):
    pq=PriorityQueue()
    pq.put((0,s0))
    g={s0:0}
    while not pq.empty():
        s=pq.get()[1]
        if s==ANS: return g[s]   #到达目标
        for t in move(s):
            g2=g[s]+1
            if t not in g.keys() or g2<g[t]:   #更新
                g[t]=g2
                f=g2+cost(t)
                pq.put((f,t))
    return -1

#估价
def cost(s):
    h=0
    for c in s:
        if c=='0': pass
        else:
            dx=abs(int(s.index(c)/3)-int(ANS.index(c)/3))
            dy=abs(s.index(c)%3-ANS.index(c)%3)
            h+=dx+dy
    return h

#移动空格
def move(s):
    z=s.index('0')
    ls=[]
    for d in [-3,-1,1,3]:
        if z+d>=0 and z+d<=8: ls.append(huan(s,z,z+d))
    return ls

def huan(s,a,b):
    if a>b: a,b=b,a
    return s[:a]+s[b]+s[a+1:b]+s[a]+s[b+1:]

if __name__=='__main__':
    print(a_star(input().strip()))
