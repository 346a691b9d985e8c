"""八数码问题的建模：状态、动作、启发函数。"""
from typing import Iterator, Tuple

State = Tuple[int, ...]
SIZE = 3


def parse(text: str) -> State:
    """把九位数字串转成元组。"""
    digits = tuple(int(ch) for ch in text if ch.isdigit())
    if sorted(digits) != list(range(SIZE * SIZE)):
        raise ValueError(f"非法的棋盘: {text!r}")
    return digits


class GemPuzzle:
    """按教材第三章的方式定义一个搜索问题。"""

    OFFSETS = {"U": -SIZE, "D": SIZE, "L": -1, "R": 1}

    def __init__(self, initial: State, goal: State):
        self.initial = initial
        self.goal = goal
        self._home = {v: divmod(i, SIZE) for i, v in enumerate(goal)}

    def is_goal(self, state: State) -> bool:
        return state == self.goal

    def actions(self, state: State) -> Iterator[str]:
        """空格可以往哪些方向走。"""
        row, col = divmod(state.index(0), SIZE)
        if row:
            yield "U"
        if row < SIZE - 1:
            yield "D"
        if col:
            yield "L"
        if col < SIZE - 1:
            yield "R"

    def result(self, state: State, action: str) -> State:
        blank = state.index(0)
        other = blank + self.OFFSETS[action]
        cells = list(state)
        cells[blank], cells[other] = cells[other], 0
        return tuple(cells)

    def heuristic(self, state: State) -> int:
        """曼哈顿距离，可采纳且一致。"""
        cost = 0
        for index, value in enumerate(state):
            if value:
                home_row, home_col = self._home[value]
                cost += abs(index // SIZE - home_row)
                cost += abs(index % SIZE - home_col)
        return cost
