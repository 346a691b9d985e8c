import tkinter as tk
from tkinter import messagebox
import heapq

END = (1, 2, 3, 8, 0, 4, 7, 6, 5)
HOME = {v: divmod(i, 3) for i, v in enumerate(END)}


def plan(begin):
    def h(t):
        return sum(abs(i // 3 - HOME[v][0]) + abs(i % 3 - HOME[v][1]) for i, v in enumerate(t) if v)

    pool = [(h(begin), [begin])]
    best = {begin: 0}
    while pool:
        frames = heapq.heappop(pool)[1]
        now = frames[-1]
        if now == END:
            return frames
        e = now.index(0)
        for ok, d in ((e > 2, -3), (e < 6, 3), (e % 3 > 0, -1), (e % 3 < 2, 1)):
            if ok:
                a = list(now)
                a[e], a[e + d] = a[e + d], 0
                a = tuple(a)
                if a not in best or best[a] > len(frames):
                    best[a] = len(frames)
                    heapq.heappush(pool, (len(frames) + h(a), frames + [a]))


def play(frames, i):
    for box, v in zip(boxes, frames[i]):
        box.delete(0, tk.END)
        box.insert(0, str(v) if v else '')
    tip.config(text='第 %d / %d 步' % (i, len(frames) - 1))
    if i + 1 < len(frames):
        root.after(400, play, frames, i + 1)


def on_click():
    text = [b.get().strip() or '0' for b in boxes]
    if sorted(text) != list('012345678'):
        messagebox.showerror('错误', '请填 1-8，留一个空格')
        return
    frames = plan(tuple(map(int, text)))
    if frames:
        play(frames, 0)
    else:
        messagebox.showinfo('提示', '该状态无解')


root = tk.Tk()
root.title('八数码演示')
boxes = []
for n in range(9):
    boxes.append(tk.Entry(root, width=3, font=('微软雅黑', 28), justify='center'))
    boxes[n].grid(row=n // 3, column=n % 3)
tip = tk.Label(root, text='填好后点开始')
tip.grid(row=3, columnspan=3)
tk.Button(root, text='开始', command=on_click).grid(row=4, columnspan=3)
root.mainloop()
