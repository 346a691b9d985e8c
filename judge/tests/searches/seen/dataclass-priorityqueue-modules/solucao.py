from queue import PriorityQueue

from nodo import Nodo

OBJETIVO = "12345678_"


def troca(estado, a, b):
    pecas = list(estado)
    pecas[a], pecas[b] = pecas[b], pecas[a]
    return "".join(pecas)


def sucessor(estado):
    v = estado.index("_")
    opcoes = [("direita", 1, v % 3 < 2), ("abaixo", 3, v < 6),
              ("esquerda", -1, v % 3 > 0), ("acima", -3, v > 2)]
    return [(acao, troca(estado, v, v + d)) for acao, d, pode in opcoes if pode]


def tem_solucao(estado):
    p = estado.replace("_", "")
    return sum(a > b for i, a in enumerate(p) for b in p[i:]) % 2 == 0


def manhattan(estado):
    return sum(abs(i // 3 - (int(p) - 1) // 3) + abs(i % 3 - (int(p) - 1) % 3)
               for i, p in enumerate(estado) if p != "_")


def astar_manhattan(estado):
    if not tem_solucao(estado):
        return None
    explorados = set()
    fronteira = PriorityQueue()
    fronteira.put(Nodo(manhattan(estado), estado))
    while not fronteira.empty():
        v = fronteira.get()
        if v.estado == OBJETIVO:
            return v.caminho()
        if v.estado not in explorados:
            explorados.add(v.estado)
            for acao, novo in sucessor(v.estado):
                fronteira.put(Nodo(v.custo + 1 + manhattan(novo), novo, v, acao, v.custo + 1))
    return None
