# 棋盘规则
KONG = "0"
BIAN = 3
ZHONGDIAN = "135702684"
FANGXIANG = ((0, -1), (0, 1), (-1, 0), (1, 0))


def gu_ji(zt):
    s = 0
    jz = chai(zt)
    i = 0
    while i < BIAN:
        for j in range(BIAN):
            shu = jz[i][j]
            if KONG == shu:
                continue
            w = ZHONGDIAN.index(shu)
            s = s + abs(j - w % BIAN) + abs(i - w // BIAN)
        i += 1
    return s


def nuo(zt, x0, y0, x1, y1):
    jz = chai(zt)
    shu = jz[x1][y1]
    jz[x1][y1] = KONG
    jz[x0][y0] = shu
    # 拼回字符串
    s = ""
    for hang in jz:
        for ge in hang:
            s = s + ge
    return s


def hou_ji(zt):
    jieguo = []
    w = zt.index(KONG)
    y0 = w % BIAN
    x0 = w // BIAN
    for dx, dy in FANGXIANG:
        y1 = dy + y0
        x1 = dx + x0
        if 0 <= y1 < BIAN and 0 <= x1 < BIAN:
            jieguo += [nuo(zt, x0, y0, x1, y1)]
    return jieguo


def he_fa(zt):
    return sorted(zt) == sorted(ZHONGDIAN)


def chai(zt):
    return [list(zt[k:k + BIAN]) for k in (0, 3, 6)]
