import heapq
from collections import deque

OBJETIVO = "12345678_"


class Nodo:
    def __init__(self, estado, pai, acao, custo):
        self.estado = estado
        self.pai = pai
        self.acao = acao
        self.custo = custo


class FilaPrioridade:
    def __init__(self, h):
        self.h, self.itens, self.n = h, [], 0

    def append(self, nodo):
        self.n += 1
        heapq.heappush(self.itens, (nodo.custo + self.h(nodo.estado), self.n, nodo))

    def popleft(self):
        return heapq.heappop(self.itens)[-1]

    def __len__(self):
        return len(self.itens)


class Pilha(list):
    def popleft(self):
        return self.pop()


def sucessor(estado):
    p = estado.index("_")
    opcoes = [("esquerda", p - 1, p % 3 != 0), ("direita", p + 1, p % 3 != 2),
              ("abaixo", p + 3, p < 6), ("acima", p - 3, p > 2)]
    return [(acao, estado.translate(str.maketrans("_" + estado[q], estado[q] + "_")))
            for acao, q, pode in opcoes if pode]


def expande(nodo):
    return [Nodo(e, nodo, a, nodo.custo + 1) for a, e in sucessor(nodo.estado)]


def busca_grafo(estado, F):
    X = set()
    F.append(Nodo(estado, None, None, 0))
    while len(F):
        v = F.popleft()
        if v.estado == OBJETIVO:
            caminho = []
            while v.pai:
                caminho.append(v.acao)
                v = v.pai
            return caminho[::-1]
        if v.estado not in X:
            X.add(v.estado)
            for vizinho in expande(v):
                F.append(vizinho)
    return None


def hamming(estado):
    return sum(a != b and a != "_" for a, b in zip(estado, OBJETIVO))


def manhattan(estado):
    soma = 0
    for i, c in enumerate(estado):
        if c != "_":
            soma += abs(i // 3 - (int(c) - 1) // 3) + abs(i % 3 - (int(c) - 1) % 3)
    return soma


def bfs(estado):
    return busca_grafo(estado, deque())


def dfs(estado):
    return busca_grafo(estado, Pilha())


def astar_hamming(estado):
    return busca_grafo(estado, FilaPrioridade(hamming))


def astar_manhattan(estado):
    return busca_grafo(estado, FilaPrioridade(manhattan))
