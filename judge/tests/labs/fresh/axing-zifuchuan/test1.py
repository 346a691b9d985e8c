import heapq
#每个位置可交换的位置集合
g_shifts = {0:[1,3],1:[0,2,4],2:[1,5],3:[0,4,6],4:[1,3,5,7],5:[2,4,8],6:[3,7],7:[4,6,8],8:[5,7]}
g_layouts = {}
g_deep = {}

def huan(a, i, j):
    if i > j:
        i, j = j, i
    return a[:i] + a[j] + a[i+1:j] + a[i] + a[j+1:]

def juli(a, dest):
    sum = 0
    for c in "12345678":
        p = a.index(c); q = dest.index(c)
        sum += abs(p//3-q//3) + abs(p%3-q%3)
    return sum

def solvePuzzle_A(srcLayout, destLayout):
    #先判断是否可达
    src = 0; dest = 0
    for i in range(1, 9):
        for j in range(0, i):
            if srcLayout[j] > srcLayout[i] and srcLayout[i] != '0': src += 1
            if destLayout[j] > destLayout[i] and destLayout[i] != '0': dest += 1
    if (src % 2) != (dest % 2):
        return -1, None
    g_layouts[srcLayout] = -1
    g_deep[srcLayout] = 1
    dui = [(1 + juli(srcLayout, destLayout), srcLayout)]
    while len(dui) > 0:
        cur = heapq.heappop(dui)[1]
        if cur == destLayout:
            break
        k = cur.index("0")
        for s in g_shifts[k]:
            new = huan(cur, s, k)
            if g_layouts.get(new) == None or g_deep[new] > g_deep[cur] + 1:
                g_deep[new] = g_deep[cur] + 1
                g_layouts[new] = cur
                heapq.heappush(dui, (g_deep[new] + juli(new, destLayout), new))
    lst_steps = [cur]
    while g_layouts[cur] != -1:
        cur = g_layouts[cur]
        lst_steps.append(cur)
    lst_steps.reverse()
    return 0, lst_steps

if __name__ == "__main__":
    #测试数据
    srcLayout  = "283104765"
    destLayout = "123804765"
    retCode, lst_steps = solvePuzzle_A(srcLayout, destLayout)
    if retCode != 0:
        print("目标布局不可达")
    else:
        for n in range(len(lst_steps)):
            print("step #" + str(n + 1))
            print(lst_steps[n][:3])
            print(lst_steps[n][3:6])
            print(lst_steps[n][6:])
