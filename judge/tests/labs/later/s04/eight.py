from heapq import *
print("Welcome to my 8 puzzle solver.")
pick = input('Type "1" to use a default puzzle, or "2" to enter your own puzzle.\n')
if pick == "2":
    print("Enter your puzzle, use a zero to represent the blank")
    nums = []
    for word in ["first", "second", "third"]:
        nums += input("Enter the " + word + " row, use space or tabs between numbers: ").split()
    problem = "".join(nums)
else:
    problem = "123480765"
print("Enter your choice of algorithm")
print("1. Uniform Cost Search\n2. A* with the Misplaced Tile heuristic.\n3. A* with the Manhattan distance heuristic.")
algo = int(input())
SOLVED = "123456780"
ADJ = [[1,3],[0,2,4],[1,5],[0,4,6],[1,3,5,7],[2,4,8],[3,7],[4,6,8],[5,7]]

def calcH(s):
    if algo == 1:
        return 0
    if algo == 2:
        return len([1 for a, b in zip(s, SOLVED) if a != b and a != "0"])
    tot = 0
    for i, ch in enumerate(s):
        if ch != "0":
            tot += abs(i//3 - (int(ch)-1)//3) + abs(i%3 - (int(ch)-1)%3)
    return tot

def generalSearch(problem):
    nodes = [(calcH(problem), 0, problem)]
    repeats = set()
    maxQ = 1
    while nodes:
        maxQ = max(maxQ, len(nodes))
        f, g, s = heappop(nodes)
        if s in repeats:
            continue
        if s == SOLVED:
            print("Goal!!!\n")
            print("To solve this problem the search algorithm expanded a total of", len(repeats), "nodes.")
            print("The maximum number of nodes in the queue at any one time was", maxQ)
            print("The depth of the goal node was", g)
            return
        repeats.add(s)
        if len(repeats) <= 10:  # too much output otherwise
            print("The best state to expand with g(n) =", g, "and h(n) =", f-g, "is...")
            for i in (0, 3, 6): print(" ".join(s[i:i+3]))
        for j in ADJ[s.find("0")]:
            t = s.translate(str.maketrans("0"+s[j], s[j]+"0"))
            if t not in repeats:
                heappush(nodes, (g+1+calcH(t), g+1, t))
    print("Failure: no solution")
generalSearch(problem)
