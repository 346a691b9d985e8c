# 森林宝石作业
import heapq

N = 3
EMPTY = "0"
ONE_MOVE = 1
ANSWER = "135702684"


def is_valid(text):
    return len(text) == N * N and EMPTY in text


def enqueue(waiting, record, layout, used):
    priority = remaining(layout) + used
    heapq.heappush(waiting, [priority, used, layout])
    record[layout] = used


def run(origin):
    waiting = []
    record = dict()
    rounds = 0
    enqueue(waiting, record, origin, 0)
    while [] != waiting:
        rounds += 1
        head = heapq.heappop(waiting)
        layout = head[2]
        used = head[1]
        if record[layout] >= used:
            if ANSWER == layout:
                return used
            more = ONE_MOVE + used
            for cand in expand(layout):
                if cand in record.keys():
                    if record[cand] > more:
                        enqueue(waiting, record, cand, more)
                else:
                    enqueue(waiting, record, cand, more)


def remaining(layout):
    # 各宝石离正确位置有多远
    far = 0
    a = 0
    while a < N * N:
        gem = layout[a]
        for b in range(N * N):
            if EMPTY != gem and ANSWER[b] == gem:
                across = abs(b % N - a % N)
                along = abs(int(b / N) - int(a / N))
                far += across + along
        a += 1
    return far


def rebuild(layout, hole, dest):
    text = ""
    n = 0
    while n < N * N:
        if dest == n:
            text = text + EMPTY
        elif hole != n:
            text = text + layout[n]
        else:
            text = text + layout[dest]
        n += 1
    return text


def draw(layout):
    for top in range(0, N * N, N):
        print(" ".join(layout[top:top + N]))


def expand(layout):
    # 生成下一层
    hole = 0
    found = []
    while not EMPTY == layout[hole]:
        hole = hole + 1
    for shift in (1, -1, N, -N):
        dest = shift + hole
        if dest > N * N - 1 or dest < 0:
            continue
        found.append(rebuild(layout, hole, dest))
    return found


if __name__ == "__main__":
    origin = input().strip()
    moves = run(origin)
    print(moves)
