import heapq


class State:
    goal = "135702684"

    def __init__(self, tiles, g=0):
        self.tiles = tiles
        self.g = g
        self.h = self.get_h()

    def __lt__(self, other):
        return self.g + self.h < other.g + other.h

    def __repr__(self):
        return "State(%s, g=%d, h=%d)" % (self.tiles, self.g, self.h)

    def get_h(self):
        # manhattan
        dist = 0
        for y in range(3):
            for x in range(3):
                t = self.tiles[y * 3 + x]
                if t != "0":
                    where = State.goal.find(t)
                    dist += abs(where % 3 - x) + abs(where // 3 - y)
        return dist

    def swapped(self, a, b):
        chars = list(self.tiles)
        chars[a], chars[b] = chars[b], chars[a]
        return State("".join(chars), self.g + 1)

    def get_children(self):
        e = self.tiles.find("0")
        options = [(e % 3 > 0, e - 1), (e % 3 < 2, e + 1), (e > 2, e - 3), (e < 6, e + 3)]
        return [self.swapped(e, to) for allowed, to in options if allowed]


class AStar:
    def __init__(self, first):
        self.todo = []
        self.lowest = {}
        self.offer(first)

    def offer(self, state):
        # only keep it if its the best way to get there so far
        try:
            if self.lowest[state.tiles] <= state.g:
                return
        except KeyError:
            pass
        self.lowest[state.tiles] = state.g
        heapq.heappush(self.todo, state)

    def run(self):
        while self.todo:
            state = heapq.heappop(self.todo)
            if state.h == 0:
                return state
            if state.g == self.lowest[state.tiles]:
                for child in state.get_children():
                    self.offer(child)


def main():
    line = input().replace(" ", "")
    final = AStar(State(line)).run()
    print(final.g)


main()
