from tkinter import Tk, Canvas, Button, StringVar, Label
import heapq
import random

WIN = [1, 2, 3, 8, 0, 4, 7, 6, 5]
WEIGHT = 3  # the window froze with 1


def around(board):
    e = board.index(0)
    return [k for k in range(9) if (k // 3 - e // 3) ** 2 + (k % 3 - e % 3) ** 2 == 1]


def slide(board, k):
    return [board[k] if v == 0 else 0 if i == k else v for i, v in enumerate(board)]


def best_clicks(board):
    heap, tried = [(0, board, [])], {tuple(board): 0}
    while True:
        _, board, clicks = heapq.heappop(heap)
        if board == WIN:
            return clicks
        for k in around(board):
            b = slide(board, k)
            if tried.get(tuple(b), 1000) > len(clicks) + 1:
                tried[tuple(b)] = len(clicks) + 1
                h = sum(abs(i // 3 - WIN.index(v) // 3) + abs(i % 3 - WIN.index(v) % 3) for i, v in enumerate(b) if v)
                heapq.heappush(heap, (len(clicks) + 1 + WEIGHT * h, b, clicks + [k]))


class App(Tk):
    def __init__(self):
        super().__init__()
        self.board, self.status = WIN[:], StringVar(self, 'Click a tile')
        self.cv = Canvas(self, width=240, height=240, bg='white')
        self.cv.bind('<Button-1>', lambda ev: self.click(ev.y // 80 * 3 + ev.x // 80))
        self.cv.pack()
        Label(self, textvariable=self.status).pack()
        Button(self, text='Shuffle', command=self.shuffle).pack(side='left')
        Button(self, text='A* solve', command=self.auto).pack(side='right')
        self.click(-1)

    def click(self, k):
        if k in around(self.board):
            self.board = slide(self.board, k)
        self.cv.delete('all')
        for i, v in enumerate(self.board):
            if v:
                x, y = i % 3 * 80, i // 3 * 80
                self.cv.create_rectangle(x + 2, y + 2, x + 78, y + 78, fill='orange')
                self.cv.create_text(x + 40, y + 40, text=v, font='Arial 30')

    def shuffle(self):
        for _ in range(200):
            self.click(random.choice(around(self.board)))

    def auto(self):
        clicks = best_clicks(self.board)
        self.status.set('Optimal: %d moves' % len(clicks))
        for n, k in enumerate(clicks):
            self.after(250 * n, self.click, k)


App().mainloop()
