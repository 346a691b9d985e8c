#用路径字符串表示结点，wsad是空格的走法
import heapq

qidian=input("输入九个数字:").strip()
zhongdian="135702684"
pianyi={"w":-3,"s":3,"a":-1,"d":1}
keyi=["sd","sad","sa","wsd","wsad","wsa","wd","wad","wa"]
fan={"w":"s","s":"w","a":"d","d":"a"}

def zou(lujing):
    #从起点照着路径走一遍
    p=list(qidian)
    o=p.index("0")
    for z in lujing:
        p[o]=p[o+pianyi[z]]
        o+=pianyi[z]
    p[o]="0"
    return "".join(p),o

def daijia(lujing):
    p=zou(lujing)[0]
    n=len(lujing)
    for shu in range(1,9):
        u=p.find(str(shu))
        v=zhongdian.find(str(shu))
        n+=max(u//3,v//3)-min(u//3,v//3)
        n+=max(u%3,v%3)-min(u%3,v%3)
    return n

houxuan=[(daijia(""),"")]
zouguo={}
cishu=0
while houxuan:
    lujing=heapq.heappop(houxuan)[1]
    p,o=zou(lujing)
    if p in zouguo:
        continue
    zouguo[p]=lujing
    cishu+=1
    if p==zhongdian:
        break
    for z in keyi[o]:
        if lujing.endswith(fan[z]):#不走回头路
            continue
        heapq.heappush(houxuan,(daijia(lujing+z),lujing+z))

if zhongdian in zouguo:
    print("走法:",zouguo[zhongdian])
    print("步数:",len(zouguo[zhongdian]))
    #print(cishu)
else:
    print("走不到")
