import heapq
import time

'''
思路：
1.状态用元组存，这样才能放进集合
2.每次从堆里拿f最小的
3.走过的状态不再走
'''

goal_state = (1, 3, 5, 7, 0, 2, 6, 8, 4)
directions = {'上': (-1, 0), '下': (1, 0), '左': (0, -1), '右': (0, 1)}


def misplaced(state):
    #不在位的个数（太慢了，换成下面那个）
    return len([1 for a, b in zip(state, goal_state) if a != b and a != 0])


def manhattan_distance(state):
    distance = 0
    for row in range(3):
        for col in range(3):
            value = state[row * 3 + col]
            if value != 0:
                goal_row, goal_col = divmod(goal_state.index(value), 3)
                distance += abs(row - goal_row) + abs(col - goal_col)
    return distance


def move(state, name):
    #走不了返回None
    blank = state.index(0)
    row = blank // 3 + directions[name][0]
    col = blank % 3 + directions[name][1]
    if row < 0 or row > 2 or col < 0 or col > 2:
        return None
    new_state = list(state)
    new_state[blank] = new_state[row * 3 + col]
    new_state[row * 3 + col] = 0
    return tuple(new_state)


def a_star(start_state):
    open_heap = []
    visited = set()
    heapq.heappush(open_heap, (manhattan_distance(start_state), start_state, []))
    visited.add(start_state)
    while len(open_heap) > 0:
        f, state, path = heapq.heappop(open_heap)
        if state == goal_state:
            return path
        for name in directions:
            new_state = move(state, name)
            if new_state is None or new_state in visited:
                continue
            visited.add(new_state)
            new_path = path + [name]
            heapq.heappush(open_heap, (len(new_path) + manhattan_distance(new_state), new_state, new_path))
    return None


if __name__ == '__main__':
    start_state = tuple(map(int, input().strip()))
    t0 = time.time()
    path = a_star(start_state)
    if path is None:
        print('无解')
    else:
        print(len(path))
    #print('->'.join(path))
    #print('用时', time.time() - t0)
