# 第一次写的，还没写完，先把扩展调通
def 扩展(s):
    i = s.index('_')
    结果 = []
    for j in range(9):
        if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1:
            t = s[:]
            t[i], t[j] = t[j], t[i]
            结果.append(t)
    return 结果


s = input('请输入初始状态：').split()
for t in 扩展(s):
    print(t)
# TODO open表排序
