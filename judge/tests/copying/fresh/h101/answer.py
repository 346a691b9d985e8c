from heapq import heappop, heappush

FINISH = '135702684'
LINKS = [
    [1, 3], [0, 2, 4], [1, 5],
    [0, 4, 6], [1, 3, 5, 7], [2, 4, 8],
    [3, 7], [4, 6, 8], [5, 7],
]


def gujia(text):
    # 曼哈顿距离
    return sum(abs(text.find(n)//3 - FINISH.find(n)//3)
               + abs(text.find(n)%3 - FINISH.find(n)%3)
               for n in '12345678')


first = input().strip()
steps = {first: 0}
todo = [(gujia(first), 0, first)]

while todo:
    score, used, now = heappop(todo)
    if now == FINISH:
        print(used)
        break
    if used > steps[now]:
        continue

    for cell in LINKS[now.find('0')]:
        after = now.replace('0', '#').replace(now[cell], '0').replace('#', now[cell])
        if used+1 < steps.get(after, 99):
            steps[after] = used+1
            heappush(todo, (used+1+gujia(after), used+1, after))
