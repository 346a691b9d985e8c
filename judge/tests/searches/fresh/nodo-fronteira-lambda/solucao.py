import heapq
OBJETIVO = "12345678_"

class Nodo:
    def __init__(self, estado, pai, acao, custo):
        self.estado = estado
        self.pai = pai
        self.acao = acao
        self.custo = custo
    def __lt__(self, o):
        return False   # senao da erro no heap

class Fronteira:
    def __init__(self, f):
        self.l = []
        self.f = f
    def poe(self, n): heapq.heappush(self.l, (self.f(n), n))
    def tira(self): return heapq.heappop(self.l)[1]

def troca(e, a, b):
    aux = list(e)
    aux[a], aux[b] = aux[b], aux[a]
    return "".join(aux)

def sucessor(estado):
    p = estado.find("_")
    ret = []
    if p not in (0,3,6): ret.append(("esquerda", troca(estado,p,p-1)))
    if p < 6: ret.append(("abaixo", troca(estado,p,p+3)))
    if p not in (2,5,8): ret.append(("direita", troca(estado,p,p+1)))
    if p > 2: ret.append(("acima", troca(estado,p,p-3)))
    return ret

def expande(nodo):
    return [Nodo(e, nodo, a, nodo.custo+1) for a, e in sucessor(nodo.estado)]

def busca(estado, f):
    X = set()
    F = Fronteira(f)
    F.poe(Nodo(estado, None, None, 0))
    while len(F.l) > 0:
        v = F.tira()
        if v.estado == OBJETIVO:
            caminho = []
            while v.pai:
                caminho.insert(0, v.acao)
                v = v.pai
            #print("expandidos", len(X))
            return caminho
        if v.estado not in X:
            X.add(v.estado)
            for u in expande(v): F.poe(u)
    return None

def manhattan(e):
    return sum(abs(i//3-(int(c)-1)//3)+abs(i%3-(int(c)-1)%3) for i,c in enumerate(e) if c!="_")

def bfs(estado):
    return busca(estado, lambda n: n.custo)

def dfs(estado):
    # TODO
    raise NotImplementedError

def astar_hamming(estado):
    return busca(estado, lambda n: n.custo + len([1 for a,b in zip(n.estado,OBJETIVO) if a!=b and a!="_"]))

def astar_manhattan(estado):
    return busca(estado, lambda n: n.custo + manhattan(n.estado))
