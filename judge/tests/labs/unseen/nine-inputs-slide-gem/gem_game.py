from heapq import heappush as push, heappop as pop

LOCK = (1, 3, 5, 7, 0, 2, 6, 8, 4)

# STEPS[a][b] = how many slides from slot a to slot b
STEPS = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]


def guess(gems):
    return sum(STEPS[slot][LOCK.index(gem)] for slot, gem in enumerate(gems) if gem > 0)


def unlock(gems):
    notes = {}
    options = [(guess(gems), 0, gems, None, "")]
    while options and LOCK not in notes:
        _, spent, gems, before, sentence = pop(options)
        if gems in notes:
            continue
        notes[gems] = before, sentence
        hole = gems.index(0)
        for slot in range(9):
            if STEPS[hole][slot] == 1:
                after = list(gems)
                after[hole], after[slot] = gems[slot], 0
                way = {1: "right", -1: "left", 3: "down", -3: "up"}[hole - slot]
                push(options, (spent + 1 + guess(after), spent + 1, tuple(after), gems, f"Slide gem {gems[slot]} {way}."))
    story = []
    gems = LOCK
    while notes[gems][0]:
        gems, sentence = notes[gems]
        story.append(sentence)
    return list(reversed(story))


if __name__ == "__main__":
    print("Welcome to the forest! Type each gem and press Enter (0 = no gem).")
    gems = tuple(int(input(f"slot {n}: ")) for n in range(1, 10))
    print()
    for sentence in unlock(gems):
        print(sentence)
    print("The door opens!")
