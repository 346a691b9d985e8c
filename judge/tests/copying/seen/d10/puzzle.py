# puzzle.py
# The Puzzle class for the forest gems assignment

GOAL_TILES = (1, 3, 5, 7, 0, 2, 6, 8, 4)
SIZE = 3


class Puzzle:
    """One arrangement of the gems."""

    def __init__(self, tiles):
        self.tiles = tuple(tiles)

    def __eq__(self, other):
        return self.tiles == other.tiles

    def __hash__(self):
        return hash(self.tiles)

    def __str__(self):
        text = ""
        for i in range(len(self.tiles)):
            text += str(self.tiles[i]) + " "
            if i % SIZE == SIZE - 1:
                text += "\n"
        return text

    def is_solved(self):
        """Return True if this is the goal."""
        return self.tiles == GOAL_TILES

    def legal_moves(self):
        """Return the directions that the blank can go in."""
        moves = ["U", "D", "L", "R"]
        blank = self.tiles.index(0)
        if blank in (0, 1, 2):
            moves.remove("U")
        if blank in (6, 7, 8):
            moves.remove("D")
        if blank in (0, 3, 6):
            moves.remove("L")
        if blank in (2, 5, 8):
            moves.remove("R")
        return moves

    def apply(self, move):
        """Return a new Puzzle with the move made."""
        offsets = {"U": -SIZE, "D": SIZE, "L": -1, "R": 1}
        blank = self.tiles.index(0)
        other = blank + offsets[move]
        copy = list(self.tiles)
        copy[blank] = copy[other]
        copy[other] = 0
        return Puzzle(copy)

    def distance(self):
        """Return the Manhattan distance to the goal."""
        result = 0
        for tile in range(1, SIZE * SIZE):
            row, col = divmod(self.tiles.index(tile), SIZE)
            goal_row, goal_col = divmod(GOAL_TILES.index(tile), SIZE)
            result += abs(row - goal_row) + abs(col - goal_col)
        return result
