#forest gems homework
#i used dictionaries for the nodes

goal = ["1","3","5","7","0","2","6","8","4"]

def getRow(n):
    if n < 3:
        return 0
    elif n < 6:
        return 1
    else:
        return 2

def getCol(n):
    return n - getRow(n) * 3

def getH(tiles):
    h = 0
    n = 0
    while n < 9:
        if tiles[n] != "0":
            m = goal.index(tiles[n])
            rowDiff = getRow(n) - getRow(m)
            colDiff = getCol(n) - getCol(m)
            if rowDiff < 0:
                rowDiff = rowDiff * -1
            if colDiff < 0:
                colDiff = colDiff * -1
            h = h + rowDiff + colDiff
        n = n + 1
    return h

def makeNode(old, a, b):
    tiles = old["tiles"].copy()
    temp = tiles[a]
    tiles[a] = tiles[b]
    tiles[b] = temp
    return {"tiles": tiles, "g": old["g"] + 1, "h": getH(tiles)}

def findLowest(nodes):
    lowest = nodes[0]
    for node in nodes:
        if node["g"] + node["h"] < lowest["g"] + lowest["h"]:
            lowest = node
    return lowest

def main():
    userInput = list(input())
    waiting = [{"tiles": userInput, "g": 0, "h": getH(userInput)}]
    done = []
    found = False
    while found == False and len(waiting) > 0:
        node = findLowest(waiting)
        waiting.remove(node)
        if node["tiles"] == goal:
            found = True
            print(node["g"])
        elif node["tiles"] not in done:
            done.append(node["tiles"])
            space = node["tiles"].index("0")
            #try all 4 ways
            if getRow(space) != 0:
                waiting.append(makeNode(node, space, space - 3))
            if getRow(space) != 2:
                waiting.append(makeNode(node, space, space + 3))
            if getCol(space) != 0:
                waiting.append(makeNode(node, space, space - 1))
            if getCol(space) != 2:
                waiting.append(makeNode(node, space, space + 1))

main()
