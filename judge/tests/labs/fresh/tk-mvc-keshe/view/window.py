import tkinter as tk
from tkinter import ttk

from algorithm.search import Search


class Window(tk.Tk):
    def __init__(self):
        tk.Tk.__init__(self)
        self.title("八数码求解器 v1.2")
        self.vars = [tk.StringVar(value=c) for c in "123456708"]
        for i, v in enumerate(self.vars):
            tk.Entry(self, textvariable=v, width=3, font=("微软雅黑", 22)).grid(row=i // 3, column=i % 3)
        self.box = ttk.Combobox(self, values=["BFS", "A*(错位)", "A*(曼哈顿)"], state="readonly")
        self.box.current(2)
        self.box.grid(row=3, columnspan=3)
        tk.Button(self, text="运行", command=self.go).grid(row=4, column=1)
        self.msg = tk.Label(self, wraplength=220)
        self.msg.grid(row=5, columnspan=3)

    def go(self):
        s = Search([int(v.get() or 0) for v in self.vars], [1, 2, 3, 4, 5, 6, 7, 8, 0])
        if not s.has_answer():
            self.msg["text"] = "该状态无解"
            return
        ops, n = s.start(self.box.current())
        self.msg["text"] = "访问%d个状态，%d步\n%s" % (n, len(ops), "".join(ops))
