import tkinter as tk
from heapq import *

def go():
    s = "".join(e.get() for e in left)
    t = "".join(e.get() for e in right)
    q, dist, pre = [(0, s)], {s: 0}, {s: None}
    while q:
        _, u = heappop(q)
        if u == t:
            out.config(text="最少 %d 步" % dist[u])
            break
        z = u.find("0")
        for d in -3, 3, -1, 1:
            k = z + d
            if 0 <= k < 9 and (abs(d) == 3 or k // 3 == z // 3):
                v = list(u)
                v[z], v[k] = v[k], v[z]
                v = "".join(v)
                if dist.get(v, 99) > dist[u] + 1:
                    dist[v], pre[v] = dist[u] + 1, (u, d)
                    heappush(q, (dist[v] + sum(a != b and a != "0" for a, b in zip(v, t)), v))

root = tk.Tk()
left = [tk.Entry(root) for _ in range(9)]
right = [tk.Entry(root) for _ in range(9)]
out = tk.Label(root)
tk.Button(root, command=go).pack()
root.mainloop()
