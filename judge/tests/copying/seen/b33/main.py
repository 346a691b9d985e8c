from queue import PriorityQueue

MUBIAO = '135702684'

# A星主函数
def a_xing(chushi):
    dui = PriorityQueue()
    dui.put( (qifa(chushi),chushi) )
    bushu = {}
    bushu[chushi] = 0

    while not dui.empty():
        dangqian = dui.get()[1]
        if dangqian==MUBIAO: break

        for hou in houji(dangqian):
            xin = bushu[dangqian]+1
            if hou not in bushu or xin<bushu[hou]:
                bushu[hou] = xin
                dui.put( (xin+qifa(hou),hou) )

    return bushu[MUBIAO]

# 启发函数
def qifa(qp):
    he = 0
    for wz,shu in enumerate(qp):
        mb = MUBIAO.find(shu)
        d1 = abs(wz//3-mb//3)
        d2 = abs(wz%3-mb%3)
        he += d1+d2
    return he

# 后继状态
def houji(qp):
    kong = qp.find("0")
    jieguo = []
    if kong>=3: jieguo.append(duihuan(qp,kong,kong-3))
    if kong<=5: jieguo.append(duihuan(qp,kong,kong+3))
    if kong%3!=0: jieguo.append(duihuan(qp,kong,kong-1))
    if kong%3!=2: jieguo.append(duihuan(qp,kong,kong+1))
    return jieguo

def duihuan(chuan,m,n):
    if m>n: m,n = n,m
    return chuan[:m]+chuan[n]+chuan[m+1:n]+chuan[m]+chuan[n+1:]

if __name__=='__main__':
    print(a_xing(input().strip()))
