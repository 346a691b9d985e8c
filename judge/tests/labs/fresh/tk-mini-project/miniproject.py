from tkinter import *
import heapq
import random

goal = (1,2,3,4,5,6,7,8,0)
state = goal

def successors(s):
    res = []
    p = s.index(0)
    for d in (-1, 1, -3, 3):
        if 0 <= p+d < 9:
            l = list(s)
            l[p], l[p+d] = l[p+d], l[p]
            res.append(tuple(l))
    return res

def manhattan(s):
    return sum(abs(s.index(n)//3 - goal.index(n)//3) + abs(s.index(n)%3 - goal.index(n)%3) for n in range(1,9))

def astar(start):
    pq = [(manhattan(start), [start])]
    closed = set()
    while pq:
        f, path = heapq.heappop(pq)
        if path[-1] == goal:
            return path
        if path[-1] in closed: continue
        closed.add(path[-1])
        for n in successors(path[-1]):
            if n not in closed:
                heapq.heappush(pq, (len(path) + manhattan(n), path + [n]))

def refresh(s):
    global state
    state = s
    for i in range(9):
        labels[i].configure(text=str(s[i]) if s[i] else "", bg="skyblue" if s[i] else "white")
    top.update()

def mix():
    s = state
    for i in range(40):
        s = random.choice(successors(s))
    refresh(s)

def run():
    path = astar(state)
    status.set("Steps : " + str(len(path)-1))
    for s in path:
        refresh(s)
        top.after(350)

top = Tk()
top.title("AI Mini Project")
status = StringVar()
labels = []
for i in range(9):
    labels.append(Label(top, width=6, height=3, font="Verdana 18 bold", bd=2, relief=RAISED))
    labels[i].grid(row=i//3, column=i%3)
Button(top, text="MIX", command=mix).grid(row=3, column=0)
Label(top, textvariable=status).grid(row=3, column=1)
Button(top, text="SOLVE", command=run).grid(row=3, column=2)
refresh(goal)
top.mainloop()
