# Fault: the digits come without spaces, so split() gives one number, not nine.
def read_board():
    tiles = [int(word) for word in input().split()]
    return [[tiles[3 * row + column] for column in range(3)] for row in range(3)]


print(read_board())
