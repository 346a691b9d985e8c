"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq as hq

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    k=board.index('0')
    lst=[]
    for m in [k-1,k+1,k-3,k+3]:
        if m>=0 and m<9:
            a=[x for x in board]
            a[k]=a[m]
            a[m]='0'
            lst.append(''.join(a))
    return lst


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    cnt=0
    for i in range(0,9):
        for j in range(0,9):
            if board[i]==GOAL[j] and board[i]!='0':
                cnt=cnt+abs(int(i/3)-int(j/3))+abs(i%3-j%3)
    return cnt


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    best=dict()
    best[start]=0
    que=[(0+estimate(start),0,start)]
    while que!=[]:
        x=hq.heappop(que)
        if x[1]>best[x[2]]:
            continue
        elif x[2]==GOAL:
            return x[1]
        else:
            for next in neighbours(x[2]):
                if next not in best:
                    best[next]=x[1]+1
                    hq.heappush(que,(x[1]+1+estimate(next),x[1]+1,next))
                elif x[1]+1<best[next]:
                    best[next]=x[1]+1
                    hq.heappush(que,(x[1]+1+estimate(next),x[1]+1,next))


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
