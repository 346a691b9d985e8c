import heapq
import sys

DEBUG = True
FINAL = '1357 2684'  # 空位用空格表示


class Gem:
    __slots__ = ('text', 'g', 'h', 'f')

    def __init__(self, text, g):
        self.text = text
        self.g = g
        self.h = len([1 for a, b in zip(text, FINAL) if a != ' ' and a != b])
        self.f = self.g + self.h

    def __lt__(self, other):
        return self.g < other.g

    def go(self, step):
        i = self.text.index(' ')
        j = i + step
        if j < 0 or j > 8:
            return None
        if step in (1, -1) and i // 3 != j // 3:
            return None
        t = list(self.text)
        t[i], t[j] = t[j], t[i]
        return Gem(''.join(t), self.g + 1)


def a_star(text):
    heap = [Gem(text, 0)]
    dist = {text: 0}
    count = 0
    while heap:
        cur = heapq.heappop(heap)
        count += 1
        if DEBUG and count <= 300:
            print('扩展', count, repr(cur.text), 'f =', cur.f, file=sys.stderr)
        if cur.text == FINAL:
            return cur.g
        for step in (-3, 3, -1, 1):
            son = cur.go(step)
            if son is not None and son.g < dist.get(son.text, 99):
                dist[son.text] = son.g
                heapq.heappush(heap, son)


print(a_star(input().strip().replace('0', ' ')))
