MUBIAO = "135702684"
KONG = "0"
BIAN = 3


def qiujie(chushi):
    bushu = {chushi: 0}
    daiban = {}
    daiban[chushi] = gusuan(chushi)
    cishu = 0
    while len(daiban) > 0:
        dangqian = min(daiban, key=daiban.get)
        cishu += 1
        if MUBIAO == dangqian:
            return bushu[dangqian]
        del daiban[dangqian]
        xin = 1 + bushu[dangqian]
        for xia in kuozhan(dangqian):
            if xia not in bushu or xin < bushu[xia]:
                daiban[xia] = gusuan(xia) + xin
                bushu[xia] = xin


def gusuan(zt):
    # 估价
    he = 0
    n = 0
    while n < len(MUBIAO):
        q = MUBIAO.index(MUBIAO[n])
        p = zt.index(MUBIAO[n])
        he += abs(q % BIAN - p % BIAN) + abs(q // BIAN - p // BIAN)
        n += 1
    return he


def dayin(zt):
    for hang in chaikai(zt):
        print(" ".join(hang))


def yidong(zt, h, l, h2, l2):
    ge = chaikai(zt)
    ge[h][l] = ge[h2][l2]
    ge[h2][l2] = KONG
    chuan = ""
    for hang in ge:
        for zi in hang:
            chuan += zi
    return chuan


def kuozhan(zt):
    wei = zt.index(KONG)
    l = wei % BIAN
    h = wei // BIAN
    biao = []
    if 0 < h:
        biao.append(yidong(zt, h, l, h - 1, l))
    if 2 > h:
        biao.append(yidong(zt, h, l, h + 1, l))
    if 0 < l:
        biao.append(yidong(zt, h, l, h, l - 1))
    if 2 > l:
        biao.append(yidong(zt, h, l, h, l + 1))
    return biao


def chaikai(zt):
    shang = list(zt[0:3])
    zhong = list(zt[3:6])
    di = list(zt[6:9])
    return [shang, zhong, di]


if __name__ == "__main__":
    shuru = input().strip()
    print(qiujie(shuru))
