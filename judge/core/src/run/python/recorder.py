"""Reports the boards that a Python program holds, as `recorder.rs` describes.

The launcher runs this before the program. Like the launcher, it imports nothing that could hide a
file of the student's. It reads values without calling the program's own methods.
"""

import atexit
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

ROOT = os.environ["HOME"]
ROWS, COLUMNS, BLANKS, MOST_LOOKS = map(int, os.environ["JUDGE_WATCH"].split())
CELLS = ROWS * COLUMNS
TILES = CELLS - BLANKS
# This is enough for a plain search of every board of the 8-puzzle.
MOST_STEPS = 8_000_000
# A place may have this many looks that find nothing new. Each look that does wins two back.
SPARE_LOOKS = 24
# So many looks after its first change, a place keeps only the variables that have changed.
TRIAL_LOOKS = 16
# The numbers beside a board are given only in the first so many looks at a place.
NUMBERED_LOOKS = 64
# A board may lie this deep within a variable, and a holder may have this many parts.
DEEPEST = 3
MOST_PARTS = 16
LINES_A_WRITE = 1000
DIGITS = "0123456789abcdef"[:CELLS]
LEAST_PACKED = CELLS ** (TILES - 1)
# This stands for the line of the place where a function returns.
EXIT = -1

# The kinds of value.
INERT, INTEGER, NUMBER, TEXT, SEQUENCE, ARRAY, MAPPING, OBJECT = range(8)
KINDS: "dict[type, int]" = {int: INTEGER, float: NUMBER, bool: INERT, str: TEXT}


def tile_digits() -> "dict[object, str]":
    """Gives the digit for each way to write a tile. Whatever else a board has is its blank."""
    digits: dict[object, str] = {}
    for tile in range(1, TILES + 1):
        digit = DIGITS[tile]
        # A pair is a tile's row and column, in a program that keeps those in place of the cells.
        for written in tile, str(tile), digit, digit.upper(), ord(digit), divmod(tile, COLUMNS):
            digits[written] = digit
    return digits


TILE_DIGITS = tile_digits()
# This has the board, or None, for each string, integer and flat tuple that has been read.
boards: "dict[object, str | None]" = {}
unwritten: "list[str]" = []
# This has the history of each variable, as it was after each sighting.
histories: "set[int]" = set()
steps = 0
variables = 0


def kind_of(value: object) -> int:
    cls = type(value)
    if cls not in KINDS:
        KINDS[cls] = classify(cls)
    return KINDS[cls]


def classify(cls: type) -> int:
    if cls.__module__.partition(".")[0] == "numpy":
        if issubclass(cls, sys.modules["numpy"].ndarray):
            return ARRAY
        return NUMBER if issubclass(cls, sys.modules["numpy"].number) else INERT
    if issubclass(cls, (tuple, list, bytes, bytearray)) or cls.__name__ in ("deque", "array"):
        return SEQUENCE
    if issubclass(cls, dict):
        return MAPPING
    if cls.__module__ == "builtins" or issubclass(cls, type):
        return INERT
    return OBJECT


def board_of_tiles(tiles: "Any") -> "str | None":
    board = "".join([TILE_DIGITS.get(tile, "0") for tile in tiles])
    if len(board) == CELLS and len(set(board)) == TILES + 1 and board.count("0") == BLANKS:
        return board
    return None


def board_of_text(text: str) -> "str | None":
    if len(text) == CELLS:
        return board_of_tiles(text)
    words = "".join([letter if letter.isalnum() or letter == "_" else " " for letter in text])
    return board_of_tiles(words.split()) or board_of_tiles(words.replace(" ", ""))


def board_of_integer(packed: int) -> "str | None":
    """What lies above the tiles, such as the blank's cell, is passed over."""
    for base in 10, 16, CELLS:
        board = board_of_tiles([packed // base**cell % base for cell in reversed(range(CELLS))])
        if board:
            return board
    return None


def remembered(read: "Any", value: object) -> "str | None":
    if value not in boards:
        boards[value] = read(value)
    return boards[value]


def board_of_sequence(items: "Any") -> "str | None":
    count = len(items)
    if count == ROWS:
        tiles: list[object] = []
        for row in items:
            if kind_of(row) not in (SEQUENCE, TEXT) or len(row) != COLUMNS:
                return None
            tiles += row
        return board_of_sequence(tiles)
    if count == CELLS + 1:
        return board_of_sequence(list(items)[1:]) or board_of_sequence(list(items)[:-1])
    if count != CELLS:
        return None
    if kind_of(items[1]) == OBJECT:
        # A tile that is an object has its number for its first part.
        first_parts = [part for item in items for part in parts_of(item, kind_of(item))[:1]]
        items = [part if kind_of(part) < SEQUENCE else None for part in first_parts]
    try:
        return remembered(board_of_tiles, tuple(items))
    except TypeError:
        return None


def board_of(value: "Any", kind: int) -> "str | None":
    if kind == SEQUENCE:
        return board_of_sequence(value)
    if kind == TEXT and CELLS <= len(value) <= 8 * CELLS:
        return remembered(board_of_text, value)
    if kind == INTEGER and value >= LEAST_PACKED:
        return remembered(board_of_integer, value)
    if kind == ARRAY and value.size == CELLS:
        return board_of_sequence(list(value.flat))
    if kind == MAPPING and len(value) == CELLS and kind_of(next(iter(value.values()))) != OBJECT:
        keys = sorted(value, key=lambda key: TILE_DIGITS.get(key, "0"))
        return board_of_sequence([value[key] for key in keys])
    return None


def parts_of(value: "Any", kind: int) -> "list[Any]":
    """Gives what a node, or the two ends of a list of nodes, may hold."""
    if kind == SEQUENCE and len(value) > 0:
        is_a_collection = not isinstance(value, tuple) and type(value[0]) is type(value[-1])
        if len(value) > MOST_PARTS or (is_a_collection and kind_of(value[0]) > NUMBER):
            return [value[0], value[-1]]
        return list(value)
    if kind == MAPPING and len(value) <= MOST_PARTS:
        return [value[key] for key in value if type(key) is str and key.isidentifier()]
    if kind == OBJECT:
        names = getattr(type(value), "__slots__", ())
        parts = [getattr(value, name, None) for name in names]
        parts += getattr(value, "__dict__", {}).values()
        # A node's parent is another variable's business.
        return [None if type(part) is type(value) else part for part in parts[:MOST_PARTS]]
    return []


def numbers_among(values: "list[Any]") -> str:
    return " ".join([str(value) if INERT < kind_of(value) < TEXT else "_" for value in values])


def write(line: str) -> None:
    unwritten.append(line)
    if len(unwritten) >= LINES_A_WRITE:
        flush()


def flush() -> None:
    text = "".join([f"\n\x01{line}" for line in unwritten]) + "\n"
    unwritten.clear()
    data = text.encode("utf-8", "replace")
    while data:
        data = data[os.write(2, data) :]


class Variable:
    """A variable, or a part of one, as it is at one place."""

    def __init__(self, place: "Place", path: "tuple[int, ...]") -> None:
        global variables
        self.number = variables
        variables += 1
        write(f"v {self.number} {place.name}/{'.'.join(map(str, path))} {place.after}")
        self.board = ""
        # This is a hash of its path, and of all the boards that it has held.
        self.history = hash(path)
        self.is_an_echo = False

    def hold(self, board: str, numbers: "str | None") -> None:
        """`numbers` are None once the place has given enough of them."""
        self.board = board
        self.history = hash((self.history, board))
        self.is_an_echo = numbers is None and self.history in histories
        histories.add(self.history)
        write(f"s {self.number} {board} {numbers or ''}")


class Place:
    """One point between two statements."""

    def __init__(self, function: "Function", line: int) -> None:
        self.name = f"{function.name}:{line}"
        self.after = f"{function.last_line} {function.file}"
        self.looks = 0
        self.trial_looks = TRIAL_LOOKS
        self.spare_looks = SPARE_LOOKS
        self.is_open = True
        # These are the positions of the values in which one board has given way to another.
        self.changing: list[int] = []
        # Each is known by the positions of the parts that lead to it.
        self.variables: dict[tuple[int, ...], Variable] = {}

    def look(self, values: "list[Any]") -> None:
        self.looks += 1
        found: list[tuple[tuple[int, ...], str, list[Any]]] = []
        if self.changing:
            self.trial_looks -= 1
        if self.trial_looks > 0:
            search(enumerate(values), (), [], found)
        else:
            search([(position, values[position]) for position in self.changing], (), [], found)

        self.spare_looks -= 1
        in_the_frame = None
        for path, board, beside in found:
            if path not in self.variables:
                self.variables[path] = Variable(self, path)
            variable = self.variables[path]
            if variable.board == board or variable.is_an_echo:
                continue
            if variable.board and path[0] not in self.changing:
                self.changing.append(path[0])
            numbers = None
            if self.looks <= NUMBERED_LOOKS:
                in_the_frame = in_the_frame or numbers_among(values)
                numbers = f"{in_the_frame} {numbers_among(beside)}"
            variable.hold(board, numbers)
            self.spare_looks = min(self.spare_looks + 3, SPARE_LOOKS)
        self.is_open = self.looks < MOST_LOOKS and self.spare_looks > 0


def search(values: "Any", path: "tuple[int, ...]", beside: "list[Any]", found: "Any") -> None:
    """Adds to `found` each board within the numbered `values`, with its path and what is beside."""
    for position, value in values:
        kind = kind_of(value)
        if kind == INERT or (kind == INTEGER and value < LEAST_PACKED):
            continue
        board = board_of(value, kind)
        if board is not None:
            found.append(((*path, position), board, beside))
        elif kind >= SEQUENCE and len(path) < DEEPEST:
            parts = parts_of(value, kind)
            search(enumerate(parts), (*path, position), beside + parts, found)


class Function:
    """One of the program's functions, or the top of one of its files."""

    def __init__(self, code: "CodeType") -> None:
        self.file = os.path.relpath(code.co_filename, ROOT).replace(os.sep, "/")
        self.name = f"{self.file}:{code.co_name}:{code.co_firstlineno}".replace(" ", "_")
        self.locals = code.co_varnames + code.co_cellvars + code.co_freevars
        self.globals = code.co_names
        self.first_line = code.co_firstlineno
        self.last_line = self.first_line
        self.places: dict[int, Place] = {}
        self.open_places = 0
        # Binding the method anew for each line would be slow.
        self.tracer = self.trace

    def trace(self, frame: "FrameType", event: str, returned: object) -> "Any":
        global steps
        steps += 1
        if steps > MOST_STEPS:
            write("stop")
            flush()
            os._exit(0)
        if event == "line":
            line = frame.f_lineno
        elif event == "return":
            line = EXIT
        else:
            return self.tracer
        place = self.places.get(line)
        if place is None or place.is_open:
            self.look(frame, line, returned)
        self.last_line = line
        return self.tracer

    def look(self, frame: "FrameType", line: int, returned: object) -> None:
        if line not in self.places:
            self.places[line] = Place(self, line)
            self.open_places += 1
        place = self.places[line]
        values = [*map(frame.f_locals.get, self.locals), returned]
        values += map(frame.f_globals.get, self.globals)
        try:
            place.look(values)
        except Exception:
            # The program must run on as if nobody were watching.
            place.is_open = False
        if not place.is_open:
            self.open_places -= 1


# A library's code has None.
functions: "dict[CodeType, Function | None]" = {}


def on_call(frame: "FrameType", event: str, argument: object) -> "Any":
    code = frame.f_code
    try:
        function = functions[code]
    except KeyError:
        function = meet(code)
    if function is None or (function.places and not function.open_places):
        return None
    function.last_line = function.first_line
    return function.tracer


def meet(code: "CodeType") -> "Function | None":
    function = Function(code) if code.co_filename.startswith(ROOT) else None
    functions[code] = function
    # A deep recursion is often given a thread of its own, for the size of its stack.
    if code.co_name == "start" and "threading" in sys.modules:
        sys.modules["threading"].settrace(on_call)
    return function


def finish() -> None:
    write("end")
    flush()


atexit.register(finish)
sys.settrace(on_call)
