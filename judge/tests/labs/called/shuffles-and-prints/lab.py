import random

goal = [1, 2, 3, 4, 5, 6, 7, 8, 0]
OPEN, CLOSED = [], []

def moves(s):
    z = s.index(0)
    return [[s[k] if i == z else 0 if i == k else s[i] for i in range(9)] for k in range(9) if abs(k // 3 - z // 3) + abs(k % 3 - z % 3) == 1]

def h(s):
    return sum(abs(i // 3 - goal.index(t) // 3) + abs(i % 3 - goal.index(t) % 3) for i, t in enumerate(s) if t)

def Astar(s):
    OPEN.append([h(s), 0, s])
    while OPEN:
        OPEN.sort()
        f, g, s = OPEN.pop(0)
        if s == goal:
            print("Expanded", len(CLOSED), "nodes")
            print("Moves:", g)
            return True
        CLOSED.append(s)
        for n in moves(s):
            if n not in CLOSED:
                OPEN.append([g + 1 + h(n), g + 1, n])
    return False

s = goal
for _ in range(int(input("How often to shuffle? ")) % 30):
    s = random.choice(moves(s))
Astar(s)
