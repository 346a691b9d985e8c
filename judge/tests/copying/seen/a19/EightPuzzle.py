'''
实验名称：A*算法求解八数码问题（森林宝石）
思路：
  1. open表用堆，另外用字典记录每个状态对应的结点
  2. 先用逆序数判断是否有解
  3. 找到目标后沿父指针回溯得到路径
'''
import heapq
import time

DEBUG = False


class State(object):
    def __init__(self, nums, parent=None, direction=''):
        self.nums = nums
        self.parent = parent
        self.direction = direction
        if parent is None:
            self.G = 0
        else:
            self.G = parent.G + 1
        self.H = 0
        self.valid = True

    def getF(self):
        return self.G + self.H

    def getKey(self):
        return ''.join(str(n) for n in self.nums)

    def __lt__(self, other):
        if self.getF() == other.getF():
            return self.H < other.H
        return self.getF() < other.getF()

    def showInfo(self):
        for i in range(0, 9, 3):
            print(self.nums[i], self.nums[i + 1], self.nums[i + 2])
        print('G={} H={} 方向:{}'.format(self.G, self.H, self.direction))
        print('-' * 12)

    def move(self, direction):
        '''空格向direction移动，不能移动返回None'''
        space = self.nums.index(0)
        if direction == 'up' and space > 2:
            to = space - 3
        elif direction == 'down' and space < 6:
            to = space + 3
        elif direction == 'left' and space not in (0, 3, 6):
            to = space - 1
        elif direction == 'right' and space not in (2, 5, 8):
            to = space + 1
        else:
            return None
        nums = self.nums[:]
        nums[space] = nums[to]
        nums[to] = 0
        return State(nums, self, direction)


class Solver(object):
    def __init__(self, origin, answer):
        self.origin = origin
        self.answer = answer
        self.openTable = []
        self.record = {}
        self.count = 0

    @staticmethod
    def reverseNumber(nums):
        '''逆序数'''
        total = 0
        for i in range(1, 9):
            for j in range(i):
                if nums[j] > nums[i] > 0:
                    total += 1
        return total

    def hasSolution(self):
        return self.reverseNumber(self.origin) % 2 == self.reverseNumber(self.answer) % 2

    def calcH(self, state):
        for n in range(1, 9):
            now = state.nums.index(n)
            aim = self.answer.index(n)
            state.H += abs(now % 3 - aim % 3) + abs(now // 3 - aim // 3)

    def addToOpen(self, state):
        key = state.getKey()
        if key in self.record:
            old = self.record[key]
            if old.G <= state.G:
                return
            old.valid = False   # 旧结点作废
        self.calcH(state)
        self.record[key] = state
        heapq.heappush(self.openTable, state)

    def getPath(self, state):
        path = []
        while state.parent:
            path.insert(0, state)
            state = state.parent
        return path

    def run(self):
        if not self.hasSolution():
            return None
        self.addToOpen(State(self.origin))
        while self.openTable:
            state = heapq.heappop(self.openTable)
            if not state.valid:
                continue
            self.count += 1
            if state.nums == self.answer:
                return self.getPath(state)
            for direction in ['up', 'down', 'left', 'right']:
                child = state.move(direction)
                if child is not None:
                    self.addToOpen(child)


if __name__ == '__main__':
    origin = list(map(int, input().strip()))
    solver = Solver(origin, [1, 3, 5, 7, 0, 2, 6, 8, 4])
    t0 = time.time()
    result = solver.run()
    if result is None:
        print('无解')
    else:
        print(len(result))
        if DEBUG:
            for item in result:
                item.showInfo()
            print('扩展结点', solver.count, '用时', time.time() - t0)
