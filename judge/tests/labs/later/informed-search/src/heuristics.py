def hamming(board):
    return sum(tile not in (0, i + 1) for i, tile in enumerate(board))


def manhattan(board):
    total = 0
    for i, tile in enumerate(board):
        if tile:
            total += abs(i // 3 - (tile - 1) // 3) + abs(i % 3 - (tile - 1) % 3)
    return total


HEURISTICS = {"hamming": hamming, "manhattan": manhattan}
