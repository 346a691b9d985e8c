"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"
import heapq as hq

def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    ans=[]
    k=board.index('0')
    for d in [-1,1,-3,3]:
        if k+d>=0 and k+d<9:
            l=[x for x in board]
            l[k]=l[k+d]
            l[k+d]='0'
            ans+=[''.join(l)]
    return ans


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    s=0
    for i in range(9):
        for j in range(9):
            if board[i]==GOAL[j] and board[i]!='0':
                s+=abs(int(i/3)-int(j/3))
                s+=abs(i%3-j%3)
    return s


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    a=[]
    vis=set()
    hq.heappush(a,(estimate(start),start,0))
    while len(a)!=0:
        t=hq.heappop(a)
        #print(t)
        if t[1]==GOAL:
            return t[2]
        if t[1] not in vis:
            vis.add(t[1])
            for x in neighbours(t[1]):
                hq.heappush(a,(t[2]+1+estimate(x),x,t[2]+1))
    return -1


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
