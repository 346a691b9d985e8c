"""Forest gems: fill in the three functions. 森林宝石：请补全下面三个函数。

judge check forest-gems solution.py
"""

GOAL = "135702684"


def neighbours(board: str) -> list:
    """The boards that are one move away. 走一步能到达的所有状态。"""
    # put a wall of # round the board so I can't fall off the edge
    walled = "####" + board[0:3] + "#" + board[3:6] + "#" + board[6:9] + "#####"
    space = walled.index("0")
    answers = []
    for beside in [walled[space - 4], walled[space + 4], walled[space - 1], walled[space + 1]]:
        if beside != "#":
            changes = {"0": beside, beside: "0"}
            after = ""
            for digit in board:
                after += changes.get(digit, digit)
            answers.append(after)
    return answers


def estimate(board: str) -> int:
    """A guess at the moves left, never too high. 剩余步数的估计值，不能高估。"""
    walking = 0
    for digit in "12345678":
        at = board.index(digit)
        end = GOAL.index(digit)
        # walk it to the right row and then along
        while at // 3 < end // 3:
            at += 3
            walking += 1
        while at // 3 > end // 3:
            at -= 3
            walking += 1
        walking += abs(end - at)
    return walking


def fewest_moves(start: str) -> int:
    """A* from start to GOAL. 用 A* 求从 start 到 GOAL 的最少步数。"""
    boards = [start]
    moves = [0]
    scores = [estimate(start)]
    USED = 1000

    while min(scores) < USED:
        which = scores.index(min(scores))
        if boards[which] == GOAL:
            return moves[which]
        scores[which] = USED
        for b in neighbours(boards[which]):
            if boards.count(b) == 0:
                boards.append(b)
                moves.append(moves[which] + 1)
                scores.append(moves[-1] + estimate(b))
            else:
                old = boards.index(b)
                if moves[old] > moves[which] + 1:
                    moves[old] = moves[which] + 1
                    scores[old] = moves[old] + estimate(b)
    print("ran out of boards")


if __name__ == "__main__":
    print(fewest_moves(input().strip()))
