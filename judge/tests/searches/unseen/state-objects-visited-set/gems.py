from queue import PriorityQueue

LIMIT = 60000  # so that it does not hang my laptop


class GameState:
    goal = list("135702684")

    def __init__(self, cells, previous=None):
        self.cells = cells
        self.previous = previous
        self.level = 0 if previous is None else previous.level + 1
        self.score = self.level + self.getManhattan()

    def getManhattan(self):
        answer = 0
        for i, gem in enumerate(self.cells):
            if gem != "0":
                j = GameState.goal.index(gem)
                answer += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
        return answer

    def getChildren(self):
        zero = self.cells.index("0")
        kids = []
        for dx, dy in [[0, -1], [0, 1], [-1, 0], [1, 0]]:
            x, y = zero % 3 + dx, zero // 3 + dy
            if -1 < x < 3 and -1 < y < 3:
                cells = list(self.cells)
                cells[zero], cells[3 * y + x] = cells[3 * y + x], "0"
                kids.append(GameState(cells, self))
        return kids

    def __lt__(self, other):
        return self.score < other.score


def solve(text):
    pq = PriorityQueue()
    pq.put(GameState(list(text)))
    visited = set()
    while not pq.empty() and len(visited) < LIMIT:
        state = pq.get()
        if state.cells == GameState.goal:
            return state.level
        visited.add(state)
        for kid in state.getChildren():
            if kid not in visited:
                pq.put(kid)
    return -1


if __name__ == "__main__":
    print(solve(input().strip()))
