import heapq
import time
from tools import TARGET, manhattan, conflict, expand, show


def a_star(first, func):
    heap = [(func(first), 0, first)]
    record = {first: (0, None)}
    count = 0
    while heap:
        _, minus_g, cur = heapq.heappop(heap)
        if -minus_g > record[cur][0]:
            continue
        if cur == TARGET:
            res = []
            while cur:
                res.append(cur)
                cur = record[cur][1]
            return res[::-1], count
        count += 1
        g = 1 - minus_g
        for nxt in expand(cur):
            if nxt not in record or g < record[nxt][0]:
                record[nxt] = (g, cur)
                heapq.heappush(heap, (g + func(nxt), -g, nxt))
    return None, count


def main():
    print("========== 八数码问题 ==========")
    print("  1. 曼哈顿距离")
    print("  2. 曼哈顿距离 + 相邻逆转")
    print("  0. 退出")
    choice = input("请选择启发函数：").strip()
    if choice not in ("1", "2"):
        return
    nums = []
    for i in range(3):
        nums += [int(x) for x in input("第%d行（空格分开，0为空位）：" % (i + 1)).split()]
    begin = time.perf_counter()
    res, count = a_star(tuple(nums), manhattan if choice == "1" else conflict)
    if res is None:
        print("无解")
        return
    for i, s in enumerate(res):
        print("\n第%d步" % i)
        show(s)
    print("扩展节点数：%d  路径长度：%d  耗时：%.1fms" % (count, len(res) - 1, (time.perf_counter() - begin) * 1000))


main()
input("按回车键退出...")
