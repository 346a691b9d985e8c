"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq as hq
GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    n=0
    while board[n]!='0':
        n=n+1
    if n==0:
        can=[1,3]
    elif n==1:
        can=[0,2,4]
    elif n==2:
        can=[1,5]
    elif n==3:
        can=[0,4,6]
    elif n==4:
        can=[1,3,5,7]
    elif n==5:
        can=[2,4,8]
    elif n==6:
        can=[3,7]
    elif n==7:
        can=[4,6,8]
    else:
        can=[5,7]
    list1=[]
    for m in can:
        str1=''
        for i in range(0,9):
            if i==n:
                str1=str1+board[m]
            elif i==m:
                str1=str1+'0'
            else:
                str1=str1+board[i]
        list1.append(str1)
    return list1


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    sum=0
    for i in range(0,9):
        for j in range(0,9):
            if board[i]==GOAL[j] and board[i]!='0':
                hang=abs(int(i/3)-int(j/3))
                lie=abs(i%3-j%3)
                sum=sum+hang+lie
    return sum


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best=dict()
    best[start]=0
    dui=[]
    hq.heappush(dui,[estimate(start),0,start])
    while True:
        a=hq.heappop(dui)
        #print(a)
        if a[2]==GOAL:
            return a[1]
        if a[1]<=best[a[2]]:
            g=a[1]+1
            for b in neighbours(a[2]):
                if b in best:
                    if g<best[b]:#更新
                        best[b]=g
                        hq.heappush(dui,[g+estimate(b),g,b])
                else:#没见过
                    best[b]=g
                    hq.heappush(dui,[g+estimate(b),g,b])


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
