import turtle as t
import time
import heapq

t.setup(400, 400)
t.hideturtle()
t.tracer(False)
zhongdian = (1, 2, 3, 8, 0, 4, 7, 6, 5)


def hua(qipan, bu):
    t.clear()
    for i in range(9):
        t.penup()
        t.goto(-120 + i % 3 * 80, 120 - i // 3 * 80)
        t.pendown()
        for _ in range(4):
            t.fd(80)
            t.rt(90)
        t.penup()
        t.goto(-80 + i % 3 * 80, 60 - i // 3 * 80)
        if qipan[i]:
            t.write(qipan[i], align='center', font=('宋体', 28))
    t.goto(0, -170)
    t.write('第%d步' % bu, align='center')
    t.update()


def qiujie(qidian):
    dui = [(0, 0, qidian)]
    lai = {qidian: [qidian]}
    while dui:
        f, g, a = heapq.heappop(dui)
        if a == zhongdian:
            return lai[a]
        o = a.index(0)
        for p in range(9):
            if (abs(p - o) == 3) or (abs(p - o) == 1 and p // 3 == o // 3):
                b = tuple(0 if i == p else a[p] if i == o else a[i] for i in range(9))
                if b in lai and len(lai[b]) <= g + 2:
                    continue
                lai[b] = lai[a] + [b]
                h = 0
                for n in range(1, 9):
                    i, j = b.index(n), zhongdian.index(n)
                    h += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
                heapq.heappush(dui, (g + 1 + h, g + 1, b))


shuru = t.textinput('八数码', '输入初始状态，例如 283164705')
for bu, q in enumerate(qiujie(tuple(int(c) for c in shuru))):
    hua(q, bu)
    time.sleep(0.8)
t.done()
