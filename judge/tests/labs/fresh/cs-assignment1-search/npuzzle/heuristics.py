def hamming(board):
    return sum(t not in (0, i + 1) for i, t in enumerate(board.tiles))


def manhattan(board):
    return sum(abs(i // 3 - (t - 1) // 3) + abs(i % 3 - (t - 1) % 3) for i, t in enumerate(board.tiles) if t)


HEURISTICS = {"hamming": hamming, "manhattan": manhattan}
