# 从目标随机走40步，生成一个一定有解的 input.txt
import random

a = [1, 2, 3, 8, 0, 4, 7, 6, 5]
for _ in range(40):
    p = a.index(0)
    q = random.choice([q for q in range(9) if abs(q // 3 - p // 3) + abs(q % 3 - p % 3) == 1])
    a[p], a[q] = a[q], a[p]
with open('input.txt', 'w') as fp:
    fp.write('3\n%d %d %d\n%d %d %d\n%d %d %d\n' % tuple(a))
print('ok')
