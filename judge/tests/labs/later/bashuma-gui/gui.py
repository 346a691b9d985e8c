import tkinter as tk
from tkinter import messagebox
import heapq

root = tk.Tk()
root.title("八数码问题 A*算法演示")
root.geometry("360x460")


def juli(s, e):
    d = 0
    for i in range(9):
        if s[i] != '0':
            j = e.index(s[i])
            d += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return d


def search(s, e):
    open_list = [(juli(s, e), 0, s)]
    info = {s: (0, None)}
    while open_list:
        f, g, cur = heapq.heappop(open_list)
        if cur == e:
            road = []
            while cur is not None:
                road.append(cur)
                cur = info[cur][1]
            return road[::-1]
        p = cur.index('0')
        for x, y in ((p // 3 - 1, p % 3), (p // 3 + 1, p % 3), (p // 3, p % 3 - 1), (p // 3, p % 3 + 1)):
            if 0 <= x < 3 and 0 <= y < 3:
                t = list(cur)
                t[p], t[x * 3 + y] = t[x * 3 + y], '0'
                t = ''.join(t)
                if t not in info or info[t][0] > g + 1:
                    info[t] = (g + 1, cur)
                    heapq.heappush(open_list, (g + 1 + juli(t, e), g + 1, t))
    return []


def draw(s):
    for i in range(9):
        cells[i].config(text='' if s[i] == '0' else s[i], bg='white' if s[i] == '0' else 'skyblue')


def play(road, k):
    draw(road[k])
    if k + 1 < len(road):
        root.after(400, play, road, k + 1)


def begin():
    s, e = e1.get(), e2.get()
    if sorted(s) != list('012345678') or sorted(e) != sorted(s):
        messagebox.showerror("错误", "请输入0-8九个数字")
        return
    road = search(s, e)
    if not road:
        messagebox.showinfo("提示", "无解")
        return
    tip.config(text="共需%d步" % (len(road) - 1))
    play(road, 0)


tk.Label(root, text="初始状态").place(x=40, y=15)
e1 = tk.Entry(root)
e1.insert(0, "283104765")
e1.place(x=120, y=15)
tk.Label(root, text="目标状态").place(x=40, y=45)
e2 = tk.Entry(root)
e2.insert(0, "123804765")
e2.place(x=120, y=45)
cells = []
for i in range(9):
    lb = tk.Label(root, font=("微软雅黑", 28), relief="ridge")
    lb.place(x=45 + i % 3 * 90, y=90 + i // 3 * 90, width=90, height=90)
    cells.append(lb)
tk.Button(root, text="开始求解", command=begin).place(x=140, y=375)
tip = tk.Label(root, text="")
tip.place(x=140, y=420)
draw(e1.get())
root.mainloop()
