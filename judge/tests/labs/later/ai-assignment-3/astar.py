# Assignment No. 3
# Aim: Implement A star algorithm for 8 puzzle game search problem
from queue import PriorityQueue


class Node:
    def __init__(self,data,level,prev):
        self.data = data
        self.level = level
        self.prev = prev

    def generate_child(self):
        """ move the blank in all four directions """
        children = []
        for i in range(3):
            if '_' in self.data[i]:
                x,y = i,self.data[i].index('_')
        for a,b in [[x,y-1],[x,y+1],[x-1,y],[x+1,y]]:
            if a >= 0 and a < 3 and b >= 0 and b < 3:
                temp = [r[:] for r in self.data]
                temp[x][y],temp[a][b] = temp[a][b],temp[x][y]
                children.append(Node(temp,self.level+1,self))
        return children


class Puzzle:
    def __init__(self,size):
        self.n = size
        self.open = PriorityQueue()
        self.closed = set()

    def accept(self):
        puz = []
        for i in range(0,self.n):
            puz.append(input().split(" "))
        return puz

    def h(self,cur):
        total = 0
        for i in range(self.n):
            for j in range(self.n):
                if cur[i][j] != '_':
                    p = self.flat.index(cur[i][j])
                    total += abs(p//3-i)+abs(p%3-j)
        return total

    def show(self,node):
        if node.prev != None:
            self.show(node.prev)
            print("")
            print("  | ")
            print("  | ")
            print(" \\'/ \n")
        for i in node.data:
            for j in i:
                print(j,end=" ")
            print("")

    def process(self):
        print("Enter the start state matrix (use _ for blank)\n")
        start = self.accept()
        print("Enter the goal state matrix \n")
        goal = self.accept()
        self.flat = goal[0]+goal[1]+goal[2]
        k = 0
        self.open.put((self.h(start),k,Node(start,0,None)))
        print("\n\n")
        while not self.open.empty():
            cur = self.open.get()[2]
            if self.h(cur.data) == 0:
                self.show(cur)
                print("\nGoal state reached!!")
                return
            if str(cur.data) in self.closed:
                continue
            self.closed.add(str(cur.data))
            for c in cur.generate_child():
                if str(c.data) not in self.closed:
                    k += 1
                    self.open.put((c.level+self.h(c.data),k,c))
        print("Not possible")


puz = Puzzle(3)
puz.process()
