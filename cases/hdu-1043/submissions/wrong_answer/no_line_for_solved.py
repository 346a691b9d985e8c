# Fault: prints no line at all for a board that is already solved.
import sys

home = {"12345678x": ""}
order = list(home)
for here in order:
    x = here.index("x")
    for back, y, ok in ("d", x - 3, x > 2), ("u", x + 3, x < 6), ("r", x - 1, x % 3), ("l", x + 1, x % 3 < 2):
        if ok:
            there = here.replace("x", "#").replace(here[y], "x").replace("#", here[y])
            if there not in home:
                home[there] = back + home[here]
                order.append(there)
for line in sys.stdin:
    answer = home.get("".join(line.split()), "unsolvable")
    if answer:
        print(answer)
