import heapq as hq
import datetime
g_dict_shifts = {0:[1,3],1:[0,2,4],2:[1,5],3:[0,4,6],4:[1,3,5,7],5:[2,4,8],6:[3,7],7:[4,6,8],8:[5,7]}
def huan(a, i, j):
    if i > j: i, j = j, i
    return a[:i] + a[j] + a[i+1:j] + a[i] + a[j+1:]
def gujia(a, b):
    s = 0
    for i in range(9):
        if a[i] != '0':
            k = b.index(a[i])
            s += abs(k//3-i//3) + abs(k%3-i%3)
    return s
def solvePuzzle_A(src, dest):
    """返回 (状态码, 每一步的布局)  0成功 -1失败"""
    shendu = {src: 0}; qian = {src: -1}
    dui = [(0, src)]
    while dui:
        cur = hq.heappop(dui)[1]
        if cur == dest:
            steps = []
            while cur != -1:
                steps.append(cur); cur = qian[cur]
            steps.reverse()
            return 0, steps
        i = cur.index('0')
        for j in g_dict_shifts[i]:
            new = huan(cur, i, j)
            if shendu.get(new) is None or shendu[new] > shendu[cur] + 1:
                shendu[new] = shendu[cur] + 1
                qian[new] = cur
                hq.heappush(dui, (shendu[new] + gujia(new, dest), new))
    return -1, None

if __name__ == "__main__":
    #srcLayout = "150732684"
    srcLayout = "352174608"
    destLayout = "135702684"
    t1 = datetime.datetime.now()
    code, lst = solvePuzzle_A(srcLayout, destLayout)
    print("成功" if code == 0 else "目标布局不可达")
    print("运行时间", datetime.datetime.now() - t1)
