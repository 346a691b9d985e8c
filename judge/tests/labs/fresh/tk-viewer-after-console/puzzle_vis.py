# reads the board in the terminal, then opens a window to step through the answer
import heapq
import tkinter


class AStarSolver:
    def __init__(self, goal):
        self.goal = goal
        self.spot = {v: (r, c) for r, row in enumerate(goal) for c, v in enumerate(row)}

    def estimate(self, grid):
        return sum(abs(r - self.spot[v][0]) + abs(c - self.spot[v][1])
                   for r, row in enumerate(grid) for c, v in enumerate(row) if v)

    def find_path(self, grid):
        waiting = [{"grid": grid, "g": 0, "back": None}]
        order = [(0, 0)]
        finished = set()
        while order:
            node = waiting[heapq.heappop(order)[1]]
            cur = node["grid"]
            if cur == self.goal:
                frames = []
                while node:
                    frames = [node["grid"]] + frames
                    node = node["back"]
                return frames
            if str(cur) in finished:
                continue
            finished.add(str(cur))
            r, c = divmod(sum(cur, []).index(0), 3)
            for rr, cc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if min(rr, cc) >= 0 and max(rr, cc) <= 2:
                    nxt = [x[:] for x in cur]
                    nxt[r][c], nxt[rr][cc] = nxt[rr][cc], 0
                    waiting.append({"grid": nxt, "g": node["g"] + 1, "back": node})
                    heapq.heappush(order, (node["g"] + 1 + self.estimate(nxt), len(waiting) - 1))


def view(frames):
    win = tkinter.Tk()
    cv = tkinter.Canvas(win, width=300, height=300, bg="white")
    cv.pack()

    def paint(k):
        cv.delete("all")
        for r, row in enumerate(frames[int(k)]):
            for c, v in enumerate(row):
                if v:
                    cv.create_oval(c * 100 + 8, r * 100 + 8, c * 100 + 92, r * 100 + 92, fill="pale green")
                    cv.create_text(c * 100 + 50, r * 100 + 50, text=v, font="Times 30")

    tkinter.Scale(win, to=len(frames) - 1, orient="horizontal", command=paint).pack(fill="x")
    paint(0)
    win.mainloop()


print("Type the three rows of gems:")
start = [[int(x) for x in input().split()] for _ in range(3)]
view(AStarSolver([[1, 3, 5], [7, 0, 2], [6, 8, 4]]).find_path(start))
