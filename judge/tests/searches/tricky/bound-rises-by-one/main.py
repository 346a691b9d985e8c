T='135702684'
b=list(input().strip())
n=0
def dfs(z,g,pre):
    global n;n+=1
    h=sum(abs(i//3-T.index(c)//3)+abs(i%3-T.index(c)%3) for i,c in enumerate(b) if c!='0')
    if h==0: return True
    if g+h>limit: return False
    for k in range(9):
        if k!=pre and abs(k//3-z//3)+abs(k%3-z%3)==1:
            b[z],b[k]=b[k],b[z]
            if dfs(k,g+1,z): return True
            b[z],b[k]=b[k],b[z]
    return False
limit=0
while not dfs(b.index('0'),0,-1): limit+=1
print(limit)
