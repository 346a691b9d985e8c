# Forest gems, A* search
import heapq
from gem_tools import TARGET, guess, moves_from

NO_ROUTE = -1
STEP = 1


def is_valid(text):
    return sorted(text) == list("012345678")


def offer(todo, cost, origin, layout, child, spent):
    if child in cost and cost[child] <= spent:
        return
    origin[child] = layout
    cost[child] = spent
    heapq.heappush(todo, (guess(child) + spent, spent, child))


def shortest(first):
    todo = []
    origin = {first: None}
    rounds = 0
    cost = {first: 0}
    entry = (guess(first), 0, first)
    heapq.heappush(todo, entry)
    while len(todo) > 0:
        score, spent, layout = heapq.heappop(todo)
        rounds += 1
        if cost[layout] >= spent:
            if TARGET == layout:
                return spent
            children = moves_from(layout)
            n = 0
            while n < len(children):
                offer(todo, cost, origin, layout, children[n], STEP + spent)
                n += 1
    return NO_ROUTE


if __name__ == "__main__":
    line = input().strip()
    answer = shortest(line)
    print(answer)
