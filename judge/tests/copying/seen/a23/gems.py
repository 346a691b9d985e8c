# assignment 2 - sliding puzzle
# I keep each board as a dictionary with all its info

import heapq

goalBoard = ["1", "2", "3", "4", "5", "6", "7", "8", "0"]
counter = 0

def getRow(n):
    if n < 3:
        return 0
    elif n < 6:
        return 1
    else:
        return 2

def getCol(n):
    return n - 3 * getRow(n)

def howFar(tiles):
    far = 0
    n = 0
    while n < len(tiles):
        if tiles[n] != "0":
            shouldBe = goalBoard.index(tiles[n])
            upDown = abs(getRow(n) - getRow(shouldBe))
            leftRight = abs(getCol(n) - getCol(shouldBe))
            far = far + upDown + leftRight
        n = n + 1
    return far

def addBoard(tiles, moves):
    global counter
    name = str(tiles)
    if name in seen and seen[name] <= moves:
        return
    seen[name] = moves
    info = {"tiles": tiles, "moves": moves}
    counter = counter + 1  # python can't compare dicts so need this
    heapq.heappush(toDo, (moves + howFar(tiles), counter, info))

toDo = []
seen = {}
addBoard(list(input().strip()), 0)
answer = -1
done = False

while done == False and len(toDo) > 0:
    info = heapq.heappop(toDo)[2]
    tiles = info["tiles"]
    if tiles == goalBoard:
        answer = info["moves"]
        done = True
    else:
        hole = tiles.index("0")
        options = []
        if getCol(hole) > 0:
            options.append(hole - 1)
        if getCol(hole) < 2:
            options.append(hole + 1)
        if getRow(hole) > 0:
            options.append(hole - 3)
        if getRow(hole) < 2:
            options.append(hole + 3)
        for option in options:
            newTiles = tiles.copy()
            newTiles[hole] = tiles[option]
            newTiles[option] = "0"
            addBoard(newTiles, info["moves"] + 1)

print(answer)
