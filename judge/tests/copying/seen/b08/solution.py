"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""
import heapq
GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    #raise NotImplementedError("neighbours")
    result=[]
    p=0
    while board[p]!="0":   #先找到0在哪
        p+=1
    for m in (1,-1,3,-3):
        if p+m>=0 and p+m<=8:   #不能越界
            new=""
            for i in range(9):
                if i==p:
                    new+=board[p+m]
                elif i==p+m:
                    new+="0"
                else:
                    new+=board[i]
            result.append(new)
    return result


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    #raise NotImplementedError("estimate")
    h=0
    for i in range(9):
        for j in range(9):
            if board[i]==GOAL[j] and board[i]!="0":
                h=h+abs(int(i/3)-int(j/3))
                h=h+abs(i%3-j%3)
    return h


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    #raise NotImplementedError("fewest_moves")
    best=dict()
    best[start]=0
    duilie=[]
    heapq.heappush(duilie,[estimate(start),0,start])
    while duilie!=[]:
        item=heapq.heappop(duilie)
        g=item[1]
        zt=item[2]   #当前状态
        if g>best[zt]:
            continue
        if zt==GOAL:
            return g
        ls=neighbours(zt)
        for next in ls:
            if next not in best.keys():   #没见过
                best[next]=g+1
                heapq.heappush(duilie,[g+1+estimate(next),g+1,next])
            elif g+1<best[next]:   #见过但是更短
                best[next]=g+1
                heapq.heappush(duilie,[g+1+estimate(next),g+1,next])


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
