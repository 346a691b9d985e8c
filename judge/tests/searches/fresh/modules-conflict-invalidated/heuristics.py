def _lis(a):
    best = [1]*len(a)
    for i in range(len(a)):
        for j in range(i):
            if a[j] < a[i]: best[i] = max(best[i], best[j]+1)
    return max(best) if a else 0

def manhattan(s):
    return sum(abs(i//3-(v-1)//3) + abs(i%3-(v-1)%3) for i, v in enumerate(s) if v != 9)

def h3(s):
    extra = 0
    for k in range(3):
        row = [v for v in s[3*k:3*k+3] if v != 9 and (v-1)//3 == k]
        col = [v for v in s[k::3] if v != 9 and (v-1)%3 == k]
        extra += len(row)-_lis(row) + len(col)-_lis(col)
    return manhattan(s) + 2*extra
