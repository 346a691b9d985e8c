# 森林宝石
class Link:
    def __init__(self, s, g, f):
        self.s = s
        self.g = g
        self.f = f
        self.next = None

head = Link("", 0, -1)   # 头结点

def insert(s, g):
    f = g
    for i in range(9):
        j = "135702684".find(s[i])
        if j != 4:
            f = f + abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    p = head
    while p.next != None and p.next.f < f:
        p = p.next
    node = Link(s, g, f)
    node.next = p.next
    p.next = node

def delete_first():
    p = head.next
    head.next = p.next
    return p

def try_move(p, a, b):
    x = list(p.s)
    x[a] = p.s[b]
    x[b] = p.s[a]
    x = "".join(x)
    if x not in book:
        insert(x, p.g + 1)

book = {}
insert(input().strip(), 0)
while head.next != None:
    p = delete_first()
    if p.s == "135702684":
        print(p.g)
        break
    book[p.s] = True
    k = p.s.find("0")
    if k + 3 < 9:
        try_move(p, k, k + 3)
    if k - 3 > -1:
        try_move(p, k, k - 3)
    if (k + 1) % 3 > 0:
        try_move(p, k, k + 1)
    if k % 3 > 0:
        try_move(p, k, k - 1)
