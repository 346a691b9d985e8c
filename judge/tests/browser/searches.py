"""A problem that asks for A*, and programs whose searches the tests of both pages step through."""

import json
from pathlib import Path

SUBMISSIONS = Path(__file__).resolve().parents[3] / "cases/forest-gems/submissions"
ASKS_FOR_ASTAR = {
    "astar/problem.toml": 'format = 1\ngoal = "135702684"\nanswer = "steps"\nmethod = "astar"\n',
    "astar/sample/1.in": "150732684",
    "astar/secret/2.in": "035172684",
}
TAKES_A_BOARD = "_, g, board = heapq.heappop(queue)"

ASTAR = (SUBMISSIONS / "accepted/astar.py").read_text()
NEVER_UPDATES_OPEN = (SUBMISSIONS / "wrong_answer/never_updates_open.py").read_text()
GREEDY = ASTAR.replace("g + 1 + manhattan(near)", "manhattan(near)")
COUNTS_THE_BLANK = ASTAR.replace('if tile != "0"', "")


def notebook_of(program):
    """Its second cell starts with the function that searches."""
    helpers, start, rest = program.partition("def fewest_moves")
    cells = [{"cell_type": "code", "source": text} for text in (helpers, start + rest)]
    return json.dumps({"cells": cells, "nbformat": 4})
