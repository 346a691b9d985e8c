import curses
from solver import plan, slide

def app(scr):
    board = [1, 2, 3, 4, 5, 6, 7, 8, 0]
    msg = ""
    keys = {curses.KEY_UP: "U", curses.KEY_DOWN: "D", curses.KEY_LEFT: "L", curses.KEY_RIGHT: "R"}
    def paint():
        scr.erase()
        scr.addstr(0, 0, "arrows = mix it up, s = solve, q = quit")
        for i, t in enumerate(board):
            scr.addstr(2 + i // 3, 2 + i % 3 * 4, "[%s]" % (t or " "))
        scr.addstr(6, 0, msg)
        scr.refresh()
    while True:
        paint()
        k = scr.getch()
        if k == ord("q"):
            return
        if k in keys:
            board = slide(board, keys[k]) or board
        if k == ord("s"):
            moves = plan(board)
            for m in moves:
                board = slide(board, m)
                paint()
                curses.napms(250)
            msg = "solved in %d moves" % len(moves)

curses.wrapper(app)
