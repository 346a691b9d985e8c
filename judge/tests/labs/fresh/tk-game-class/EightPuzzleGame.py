import tkinter as tk
from tkinter import messagebox
import random
from queue import PriorityQueue


class EightPuzzleGame:
    def __init__(self, master):
        self.master = master
        self.master.title("Eight Puzzle Game")
        self.goal_state = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
        self.current_state = [row[:] for row in self.goal_state]
        self.buttons = {}
        for i in range(3):
            for j in range(3):
                self.buttons[i, j] = tk.Button(master, font=("Helvetica", 24), width=4, height=2)
                self.buttons[i, j].grid(row=i, column=j)
        tk.Button(master, text="New", command=self.new_game).grid(row=3, column=0)
        tk.Button(master, text="Solve", command=self.solve_puzzle).grid(row=3, column=1)
        self.new_game()

    def new_game(self):
        nums = random.sample(range(9), 9)
        self.current_state = [nums[0:3], nums[3:6], nums[6:9]]
        self.update_buttons()

    def update_buttons(self):
        for (i, j), b in self.buttons.items():
            b["text"] = self.current_state[i][j] or " "

    def is_solvable(self, state):
        flat = [n for row in state for n in row if n]
        return sum(a > b for k, a in enumerate(flat) for b in flat[k + 1:]) % 2 == 0

    def distance(self, state):
        d = 0
        for i in range(3):
            for j in range(3):
                if state[i][j] != 0:
                    x, y = divmod(state[i][j] - 1, 3)
                    d += abs(x - i) + abs(y - j)
        return d

    def a_star(self):
        pq = PriorityQueue()
        pq.put((0, self.current_state, []))
        visited = set()
        while not pq.empty():
            _, state, path = pq.get()
            if state == self.goal_state:
                return path
            if str(state) in visited:
                continue
            visited.add(str(state))
            i, j = [p for p in self.buttons if state[p[0]][p[1]] == 0][0]
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if (x, y) in self.buttons:
                    new = [row[:] for row in state]
                    new[i][j], new[x][y] = new[x][y], 0
                    pq.put((len(path) + 1 + self.distance(new), new, path + [new]))

    def solve_puzzle(self):
        if not self.is_solvable(self.current_state):
            messagebox.showwarning("Sorry", "This puzzle is not solvable")
            return
        self.animate(self.a_star())

    def animate(self, steps):
        if steps:
            self.current_state = steps[0]
            self.update_buttons()
            self.master.after(400, lambda: self.animate(steps[1:]))


if __name__ == "__main__":
    root = tk.Tk()
    game = EightPuzzleGame(root)
    root.mainloop()
