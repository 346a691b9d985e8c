from heapq import heappush, heappop

FINAL = "135702684"
GAP = "0"
DIM = 3
NO_ROUTE = -1
# (squares where the gap is stuck, offset)
RULES = [((0, 3, 6), -1), ((2, 5, 8), 1), ((0, 1, 2), -DIM), ((6, 7, 8), DIM)]


def disorder(text):
    gems = text.replace(GAP, "")
    pairs = 0
    later = 0
    while later < len(gems):
        earlier = 0
        while earlier < later:
            if gems[later] < gems[earlier]:
                pairs = pairs + 1
            earlier += 1
        later += 1
    return pairs


def traded(text, p, q):
    letters = list(text)
    keep = letters[q]
    letters[q] = letters[p]
    letters[p] = keep
    return "".join(letters)


def misplaced(text):
    return len([1 for p in range(9) if text[p] != FINAL[p]])


class GemSearch:

    def __init__(self, text):
        self.origin_of = {}
        self.spent = {}
        self.pushes = 0
        self.heap = []
        self.first = text

    def solve(self):
        wanted = disorder(FINAL) % 2
        actual = disorder(self.first) % 2
        if wanted == actual:
            self.spent[self.first] = 0
            seed = (self.rank(self.first), self.first)
            self.heap.append(seed)
            while True:
                score, text = heappop(self.heap)
                if FINAL == text:
                    break
                gap = text.index(GAP)
                for stuck, offset in RULES:
                    if gap in stuck:
                        continue
                    self.relax(text, traded(text, gap, offset + gap))
            # follow the links back to get the length
            length = 0
            while not self.first == text:
                length = length + 1
                text = self.origin_of[text]
            return length
        return NO_ROUTE

    def relax(self, before, after):
        cost = 1 + self.spent[before]
        if after in self.spent and cost >= self.spent[after]:
            return
        self.origin_of[after] = before
        self.spent[after] = cost
        self.pushes += 1
        score = self.rank(after)
        heappush(self.heap, (score, after))

    def reset(self):
        self.heap.clear()
        self.pushes = 0

    def rank(self, text):
        score = self.spent[text]
        for home, gem in enumerate(FINAL):
            if GAP != gem:
                at = text.index(gem)
                rows = abs(at // DIM - home // DIM)
                cols = abs(at % DIM - home % DIM)
                score = score + rows + cols
        return score


if __name__ == "__main__":
    line = input().strip()
    moves = GemSearch(line).solve()
    print(moves)
