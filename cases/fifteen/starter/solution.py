"""The 15-puzzle: fill in the two functions. 十五数码：请补全下面两个函数。

judge check fifteen solution.py
"""

GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]


def estimate(board: list) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    raise NotImplementedError("estimate")


def shortest_path(start: list) -> str:
    """IDA* from start to GOAL, in the letters udlr. 用 IDA* 求最短路径，以 udlr 表示。"""
    raise NotImplementedError("shortest_path")


if __name__ == "__main__":
    print(shortest_path([int(word) for word in input().split()]))
