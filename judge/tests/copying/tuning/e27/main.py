import heapq
from tools import END, cal_h, get_next

BIG = float('inf')


def a_star(s0):
    done = set()   # 已经扩展过的
    pre = dict()   # 前驱
    cost = {s0: 0}
    h0 = cal_h(s0)
    q = []
    heapq.heappush(q, (h0, s0))
    max_len = 1
    while q:
        max_len = max(max_len, len(q))
        s = heapq.heappop(q)[1]
        if END != s:
            if s not in done:
                done.add(s)
                c = 1 + cost[s]
                for t in get_next(s):
                    if cost.get(t, BIG) <= c:
                        continue
                    cost[t] = c
                    val = cal_h(t) + c
                    heapq.heappush(q, (val, t))
                    pre[t] = s
        else:
            # 倒推路线
            route = [s]
            while s in pre:
                s = pre[s]
                route.append(s)
            route.reverse()
            return len(route) - 1
    raise ValueError('无解')


if __name__ == '__main__':
    data = input().strip()
    print(a_star(data))
