#!/usr/bin/env python3
import curses

from model import Tiles

KEYS = {curses.KEY_UP: "k", curses.KEY_DOWN: "j", curses.KEY_LEFT: "h", curses.KEY_RIGHT: "l"}


def loop(scr):
    game, note = Tiles.scrambled(), ""
    while True:
        scr.erase()
        scr.addstr(0, 0, "arrows: move   s: solve   r: reshuffle   q: quit")
        for i, t in enumerate(game.cells):
            scr.addstr(2 + i // 3, 4 + i % 3 * 3, str(t or "."))
        scr.addstr(6, 0, note)
        key = scr.getch()
        if key == ord("q"):
            return
        if key == ord("r"):
            game = Tiles.scrambled()
        elif key == ord("s"):
            keys = game.shortest()
            note = "%d moves: %s" % (len(keys), keys)
        elif key in KEYS:
            game = game.slide(KEYS[key]) or game


curses.wrapper(loop)
