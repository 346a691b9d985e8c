import os, random, time, heapq
from colorama import init, Fore, Back, Style
init(autoreset=True)

WIN = [1,2,3,4,5,6,7,8,0]
NEAR = {0:[1,3], 1:[0,2,4], 2:[1,5], 3:[0,4,6], 4:[1,3,5,7], 5:[2,4,8], 6:[3,7], 7:[4,6,8], 8:[5,7]}

def draw(b):
    print("┌───┬───┬───┐")
    for r in range(3):
        line = "│"
        for c in range(3):
            v = b[r*3+c]
            if v == 0: line += Back.RED + "   " + Style.RESET_ALL + "│"
            else: line += (Fore.GREEN if v == WIN[r*3+c] else Fore.YELLOW) + f" {v} " + Style.RESET_ALL + "│"
        print(line)
        print("├───┼───┼───┤" if r < 2 else "└───┴───┴───┘")

def can_be_done(b):
    x = [v for v in b if v]
    return sum(1 for i in range(8) for j in range(i) if x[j] > x[i]) % 2 == 0

def how_far(b):
    tot = 0
    for n in range(1, 9):
        (r1,c1),(r2,c2) = divmod(b.index(n),3), divmod(n-1,3)
        tot += abs(r1-r2)+abs(c1-c2)
    return tot

def think(b):
    # gives back the tiles u have to push, in order
    if not can_be_done(b): return None
    q = [(0, [], b)]
    been = set()
    while q:
        _, pushed, now = heapq.heappop(q)
        if now == WIN: return pushed
        if tuple(now) in been: continue
        been.add(tuple(now))
        z = now.index(0)
        for k in NEAR[z]:
            n = now.copy(); n[z] = n[k]; n[k] = 0
            heapq.heappush(q, (len(pushed)+1+how_far(n), pushed+[n[z]], n))

board = WIN[:]
random.shuffle(board)
draw(board)
input(Fore.CYAN + "hit ENTER and watch the magic ")
plan = think(board)
if plan is None:
    print(Fore.RED + "this one is impossible lol, run again")
else:
    for i, t in enumerate(plan):
        os.system('cls')
        a, z = board.index(t), board.index(0)
        board[a], board[z] = 0, t
        draw(board)
        print(f"{len(plan)-i-1} to go")
        time.sleep(0.4)
    print(Style.BRIGHT + f"done in {len(plan)} moves!!")
