from tkinter import *
from tkinter import messagebox
import random, time, copy

class Game(Frame):
    def __init__(self, master):
        Frame.__init__(self, master)
        self.pack(fill=BOTH)
        self.target = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
        self.mat = copy.deepcopy(self.target)
        self.labels = [[Label(self, width=4) for _ in range(3)] for _ in range(3)]
        Button(self, text="Solve", command=self.auto).grid(row=3, column=0, sticky=W + E)
        for _ in range(50):
            self.mat = random.choice(self.around(self.mat))
        self.draw()
        master.mainloop()

    def around(self, m):
        out = []
        r, c = [(i, j) for i in range(3) for j in range(3) if m[i][j] == 0][0]
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < 3 and 0 <= b < 3:
                n = [row[:] for row in m]
                n[r][c], n[a][b] = n[a][b], 0
                out.append(n)
        return out

    def draw(self):
        for i in range(3):
            for j in range(3):
                self.labels[i][j]["text"] = self.mat[i][j] or ""
        self.update()

    def far(self, m):
        return sum(abs(i - (m[i][j] - 1) // 3) + abs(j - (m[i][j] - 1) % 3) for i in range(3) for j in range(3) if m[i][j])

    def auto(self):
        opened = [{"m": self.mat, "g": 0, "f": self.far(self.mat), "from": None}]
        closed = set()
        while opened:
            best = min(opened, key=lambda n: n["f"])
            opened.remove(best)
            if best["m"] == self.target:
                frames = []
                while best:
                    frames.append(best["m"])
                    best = best["from"]
                for m in reversed(frames):
                    self.mat = m
                    self.draw()
                    time.sleep(0.5)
                messagebox.showinfo("Done", "%d moves" % (len(frames) - 1))
                return
            closed.add(str(best["m"]))
            for m in self.around(best["m"]):
                if str(m) not in closed:
                    opened.append({"m": m, "g": best["g"] + 1, "f": best["g"] + 1 + self.far(m), "from": best})

Game(Tk())
