"""Educoder 8-puzzle: fill in the three methods. 八数码：请补全下面三个方法。

judge check educoder-8puzzle solution.py
"""


class Solution:
    def salvePuzzle(self, init: str, targ: str) -> str:
        """The blank's moves from init to targ, such as "ldr". 空格的移动路径。"""
        raise NotImplementedError("salvePuzzle")

    def calcDistH(self, src_map: str, dest_map: str) -> int:
        """A guess at the moves between two boards. 两个状态之间步数的估计值。"""
        raise NotImplementedError("calcDistH")

    def moveMap(self, cur_map: str, i: int, j: int) -> str:
        """The board with cells i and j exchanged. 交换位置 i、j 之后的状态。"""
        raise NotImplementedError("moveMap")


if __name__ == "__main__":
    print(Solution().salvePuzzle("724506831", "012345678"))
