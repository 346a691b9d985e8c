from __future__ import annotations

GOAL = "12345678_"


def sucessor(estado: str) -> list[tuple[str, str]]:
    """Each move (acima, abaixo, esquerda or direita) with the board that it leads to."""
    raise NotImplementedError


def bfs(estado: str) -> list[str] | None:
    raise NotImplementedError


def dfs(estado: str) -> list[str] | None:
    raise NotImplementedError


def astar_hamming(estado: str) -> list[str] | None:
    raise NotImplementedError


def astar_manhattan(estado: str) -> list[str] | None:
    raise NotImplementedError
