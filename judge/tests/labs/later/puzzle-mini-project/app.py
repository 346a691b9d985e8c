from tkinter import Tk, Frame, Button, Label, StringVar
import random

from solver import Solver, GOAL, legal_moves, apply_move


class App(Frame):
    def __init__(self, master):
        super().__init__(master, padx=10, pady=10)
        self.pack()
        self.board = GOAL
        self.status = StringVar(value="Shuffle to begin")
        self.tiles = []
        for i in range(9):
            b = Button(self, width=4, height=2, font=("Arial", 22, "bold"), command=lambda i=i: self.click(i))
            b.grid(row=i // 3, column=i % 3)
            self.tiles.append(b)
        Button(self, text="Shuffle", command=self.shuffle).grid(row=3, column=0)
        Button(self, text="Solve (A*)", command=self.solve).grid(row=3, column=2)
        Label(self, textvariable=self.status).grid(row=4, columnspan=3)
        self.refresh()

    def refresh(self):
        for b, v in zip(self.tiles, self.board):
            b["text"] = v or ""

    def click(self, i):
        if i in legal_moves(self.board):
            self.board = apply_move(self.board, i)
            self.refresh()

    def shuffle(self):
        for _ in range(100):
            self.board = apply_move(self.board, random.choice(legal_moves(self.board)))
        self.refresh()

    def solve(self):
        s = Solver(self.board)
        s.run()
        self.status.set(f"{len(s.moves)} moves, {s.explored} states explored")
        self.animate(s.moves)

    def animate(self, moves):
        if moves:
            self.click(moves[0])
            self.after(300, self.animate, moves[1:])


if __name__ == "__main__":
    win = Tk()
    win.title("8 Puzzle Solver")
    App(win).mainloop()
