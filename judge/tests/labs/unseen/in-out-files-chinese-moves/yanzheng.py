# 照着 eight.out 走一遍，看最后对不对
import os

if os.path.exists('eight.out'):
    p = open('eight.in').read().split()
    for hang in open('eight.out', encoding='utf-8'):
        for zi, d in zip('上下左右', (-3, 3, -1, 1)):
            if zi in hang:
                k = p.index('x')
                p[k], p[k + d] = p[k + d], p[k]
    print(p)
else:
    print('先运行 eight.py')
