import heapq


class MinQueue:
    def __init__(self):
        self.items, self.added = [], 0

    def __len__(self):
        return len(self.items)

    def add(self, key, value):
        self.added += 1
        heapq.heappush(self.items, (key, -self.added, value))

    def take(self):
        return heapq.heappop(self.items)[2]


if __name__ == "__main__":
    q = MinQueue()
    for key in (3, 1, 2):
        q.add(key, str(key))
    print(q.take(), q.take(), q.take())
