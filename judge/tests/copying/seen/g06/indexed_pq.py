"""带索引的优先队列（算法课第6章），支持 decrease_key"""


class IndexedPQ:
    def __init__(self):
        self.names = [None]
        self.keys = {}
        self.slot = {}

    def __bool__(self):
        return len(self.names) > 1

    def __contains__(self, name):
        return name in self.slot

    def _less(self, i, j):
        return self.keys[self.names[i]] < self.keys[self.names[j]]

    def _exchange(self, i, j):
        a, b = self.names[i], self.names[j]
        self.names[i], self.slot[b] = b, i
        self.names[j], self.slot[a] = a, j

    def _swim(self, k):
        if k > 1 and self._less(k, k >> 1):
            self._exchange(k, k >> 1)
            self._swim(k >> 1)

    def _sink(self, k):
        least = k
        for son in range(2 * k, min(2 * k + 2, len(self.names))):
            if self._less(son, least):
                least = son
        if least != k:
            self._exchange(k, least)
            self._sink(least)

    def insert(self, name, key):
        assert name not in self
        self.slot[name] = len(self.names)
        self.names.append(name)
        self.keys[name] = key
        self._swim(self.slot[name])

    def decrease_key(self, name, key):
        if key < self.keys[name]:
            self.keys[name] = key
            self._swim(self.slot[name])

    def extract_min(self):
        self._exchange(1, len(self.names) - 1)
        name = self.names.pop()
        del self.slot[name]
        self._sink(1)
        return name, self.keys.pop(name)
