import random
import tkinter as tk
from tkinter import ttk
import solver


class App(tk.Tk):
    def __init__(self):
        super().__init__()
        self.title("8 Puzzle")
        self.cells = [tk.Label(self, width=4, height=2, font=("Arial", 28), relief="ridge") for _ in range(9)]
        for i, c in enumerate(self.cells):
            c.grid(row=i // 3, column=i % 3)
        ttk.Button(self, text="Shuffle", command=self.shuffle).grid(row=3, column=0)
        ttk.Button(self, text="Solve", command=self.on_solve).grid(row=3, column=2)
        self.show(solver.GOAL)

    def show(self, state):
        self.board = state
        for c, v in zip(self.cells, state):
            c.config(text=v or "")

    def shuffle(self):
        s = self.board
        for _ in range(100):
            s = random.choice(list(solver.neighbours(s)))
        self.show(s)

    def on_solve(self):
        path, n = solver.solve(self.board)
        self.title(f"{len(path) - 1} moves, {n} nodes")
        for k, s in enumerate(path):
            self.after(300 * k, self.show, s)


if __name__ == "__main__":
    App().mainloop()
