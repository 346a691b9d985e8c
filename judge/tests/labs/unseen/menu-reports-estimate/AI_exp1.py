import heapq
import time


class Node:
    goal = "123804765"

    def __init__(self, code, level):
        self.code = code
        self.level = level
        self.value = 0
        for i in range(9):
            if code[i] != "0":
                t = Node.goal.index(code[i])
                self.value += abs(t % 3 - i % 3) + abs(t // 3 - i // 3)

    def __gt__(self, other):
        return self.level + self.value > other.level + other.value

    def getChildren(self):
        res = []
        p = self.code.index("0")
        for q in filter(lambda q: q >= 0 and q < 9, [p - 3, p + 3] + [q for q in (p - 1, p + 1) if q // 3 == p // 3]):
            arr = list(self.code)
            arr[p], arr[q] = arr[q], arr[p]
            res.append(Node("".join(arr), self.level + 1))
        return res


def Astar(node):
    openList, closeList = [node], set()
    while openList != []:
        cur = heapq.heappop(openList)
        if cur.code == Node.goal:
            return node, len(closeList)
        if cur.code not in closeList:
            closeList.add(cur.code)
            for child in cur.getChildren():
                heapq.heappush(openList, child)
    return None, len(closeList)


print("[1] Solve a puzzle\n[2] About")
if input("Your choice: ").strip() == "1":
    text = ""
    for name in ["first", "second", "third"]:
        text += input("The " + name + " row: ").replace(" ", "")
    tm = time.process_time()
    result, num = Astar(Node(text, 0))
    print("Nodes expanded :", num)
    print("Minimum steps  :", result.value if result else "none")
    print("CPU time       :", round(time.process_time() - tm, 3))
else:
    print("A* for the 8-puzzle, f = level + Manhattan distance")
