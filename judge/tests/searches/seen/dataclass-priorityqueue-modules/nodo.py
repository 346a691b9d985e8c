from dataclasses import dataclass, field
from typing import Optional


@dataclass(order=True)
class Nodo:
    prioridade: int
    estado: str = field(compare=False)
    pai: Optional["Nodo"] = field(default=None, compare=False)
    acao: Optional[str] = field(default=None, compare=False)
    custo: int = field(default=0, compare=False)

    def caminho(self):
        if self.pai is None:
            return []
        return self.pai.caminho() + [self.acao]
