def manhattan(p):
    return sum(abs((v-1)//3 - i) + abs((v-1) % 3 - j)
               for i, row in enumerate(p.rows) for j, v in enumerate(row) if v)

def zero(p):
    return 0
