import bisect
goalState = {1:(0,0), 2:(0,1), 3:(0,2), 8:(1,0), 4:(1,2), 7:(2,0), 6:(2,1), 5:(2,2)}

def getBoard():
    board = []
    while len(board) < 9:
        v = input(f"Value at row {len(board)//3+1}, column {len(board)%3+1}: ")
        if not v.isdigit() or int(v) > 8 or int(v) in board:
            print("Invalid! Use 0-8 once each.")
        else:
            board.append(int(v))
    return board

def hScore(board):
    total = 0
    for idx, tile in enumerate(board):
        if tile in goalState:
            total = total + abs(goalState[tile][0] - idx//3) + abs(goalState[tile][1] - idx%3)
    return total

def aStarSearch(board):
    # keep list sorted with the best at the END so pop is fast
    openList = [(-hScore(board), 0, board, [])]
    closedList = set()
    while openList != []:
        negF, g, cur, tiles = openList.pop()
        if hScore(cur) == 0:
            return True, tiles
        if tuple(cur) in closedList:
            continue
        closedList.add(tuple(cur))
        z = cur.index(0)
        for off, word in {3:"up", -3:"down", 1:"left", -1:"right"}.items():
            p = z + off
            if p in range(9) and (p//3 == z//3 or p%3 == z%3):
                child = cur.copy()
                child[z], child[p] = child[p], child[z]
                if tuple(child) not in closedList:
                    bisect.insort(openList, (-(g+1+hScore(child)), g+1, child, tiles+[(cur[p], word)]))
    return False, []

again = "y"
while again.lower() == "y":
    b = getBoard()
    print("You entered:", b)
    if input("Is this correct? (y/n) ").lower() != "y":
        continue
    ok, tiles = aStarSearch(b)
    if ok:
        for i, (t, word) in enumerate(tiles, 1):
            print(f"{i}) slide tile {t} {word}")
        print("Puzzle complete.")
    else:
        print("Can't be solved, sorry")
    again = input("Solve another? (y/n) ")
