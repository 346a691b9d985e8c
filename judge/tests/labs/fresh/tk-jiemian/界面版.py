from tkinter import *
from tkinter import messagebox
import heapq

root = Tk()
root.title('八数码问题 A*算法演示')
root.geometry('420x320')
Label(root, text='初始状态').place(x=20, y=20)
Label(root, text='目标状态').place(x=20, y=60)
e1 = Entry(root); e1.place(x=90, y=20); e1.insert(0, '283164705')
e2 = Entry(root); e2.place(x=90, y=60); e2.insert(0, '123804765')
txt = Text(root, width=50, height=14); txt.place(x=20, y=110)


def H(s, t):
    return sum(abs(s.find(c) // 3 - t.find(c) // 3) + abs(s.find(c) % 3 - t.find(c) % 3) for c in s if c != '0')


def A_star(s, t):
    biao = [(H(s, t), [s])]
    yifangwen = set()
    while biao:
        lujing = heapq.heappop(biao)[1]
        u = lujing[-1]
        if u == t:
            return lujing
        if u in yifangwen:
            continue
        yifangwen.add(u)
        k = u.find('0')
        for j in ['13', '024', '15', '046', '1357', '248', '37', '468', '57'][k]:
            v = list(u)
            v[k], v[int(j)] = v[int(j)], '0'
            v = ''.join(v)
            if v not in yifangwen:
                heapq.heappush(biao, (len(lujing) + H(v, t), lujing + [v]))
    return []


def kaishi():
    r = A_star(e1.get(), e2.get())
    txt.delete('1.0', END)
    if not r:
        messagebox.showerror('提示', '无解')
        return
    for u in r:
        txt.insert(END, u[:3] + '\n' + u[3:6] + '\n' + u[6:] + '\n\n')
    messagebox.showinfo('提示', '共%d步' % (len(r) - 1))


Button(root, text='开始搜索', command=kaishi).place(x=300, y=35)
root.mainloop()
