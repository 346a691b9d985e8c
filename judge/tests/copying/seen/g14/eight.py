# Eight puzzle, week 4
# (the board is one number, digits counted from the right)

import queue

FINISHED = 123804765


def digit_at(number, place):
    return number // 10 ** place % 10


def place_of(number, digit):
    return 8 - str(number).zfill(9).index(str(digit))


def blocks_apart(first, second):
    across = first % 3 - second % 3
    down = first // 3 - second // 3
    return abs(across) + abs(down)


def remaining(number, digit=8):
    if digit == 0:
        return 0
    this_one = blocks_apart(place_of(number, digit), place_of(FINISHED, digit))
    return this_one + remaining(number, digit - 1)


def play(number, digit):
    """Slide digit into the gap. Gives back the same number if it can't."""
    old = place_of(number, digit)
    new = place_of(number, 0)
    if blocks_apart(old, new) > 1:
        return number
    return number - digit * 10 ** old + digit * 10 ** new


def display(number):
    for top in [8, 5, 2]:
        print(digit_at(number, top), digit_at(number, top - 1), digit_at(number, top - 2))


def search(number):
    LIMIT = 20000  # it was hanging on some of the tests
    choices = queue.PriorityQueue()
    choices.put((remaining(number), number))
    turns = {number: 0}

    for attempt in range(LIMIT):
        score, number = choices.get()
        if number == FINISHED:
            return score
        for digit in range(1, 9):
            outcome = play(number, digit)
            if outcome in turns and turns[outcome] <= turns[number] + 1:
                continue
            turns[outcome] = turns[number] + 1
            choices.put((turns[outcome] + remaining(outcome), outcome))
    return -1


puzzle = int(input())
# display(puzzle)
print(search(puzzle))
