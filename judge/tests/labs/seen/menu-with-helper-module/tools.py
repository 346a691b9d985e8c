TARGET = (1, 2, 3, 8, 0, 4, 7, 6, 5)
PAIRS = [(0, 1), (1, 2), (3, 4), (4, 5), (6, 7), (7, 8), (0, 3), (3, 6), (1, 4), (4, 7), (2, 5), (5, 8)]


def manhattan(s):
    return sum(abs(s.index(v) // 3 - i // 3) + abs(s.index(v) % 3 - i % 3) for i, v in enumerate(TARGET) if v)


def conflict(s):
    # 有相邻两个数正好对调时，至少还要多走两步
    swapped = any(s[a] and s[b] and s[a] == TARGET[b] and s[b] == TARGET[a] for a, b in PAIRS)
    return manhattan(s) + 2 * swapped


def expand(s):
    for a, b in PAIRS:
        if s[a] == 0 or s[b] == 0:
            t = list(s)
            t[a], t[b] = t[b], t[a]
            yield tuple(t)


def show(s):
    print("+---+---+---+")
    for i in (0, 3, 6):
        print("| {} | {} | {} |".format(*[v or " " for v in s[i:i + 3]]))
        print("+---+---+---+")


if __name__ == "__main__":
    show(TARGET)
    print(manhattan((2, 8, 3, 1, 6, 4, 7, 0, 5)))
