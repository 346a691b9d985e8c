# 对比实验：宽度优先，只统计结点数
from collections import deque
import numpy as np

origin = np.array([[2, 8, 3], [1, 6, 4], [7, 0, 5]])
answer = np.array([[1, 2, 3], [8, 0, 4], [7, 6, 5]])

first, last = tuple(origin.ravel().tolist()), tuple(answer.ravel().tolist())
q = deque([first])
seen = {first}
while q:
    s = q.popleft()
    if s == last:
        break
    z = s.index(0)
    for k in (z - 3, z + 3, z - 1, z + 1):
        if 0 <= k < 9 and (k // 3 == z // 3 or k % 3 == z % 3):
            t = list(s)
            t[z], t[k] = t[k], 0
            if tuple(t) not in seen:
                seen.add(tuple(t))
                q.append(tuple(t))
print('BFS generated', len(seen), 'states')
