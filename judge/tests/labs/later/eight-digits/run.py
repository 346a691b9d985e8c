from state import State
from astar import solve

if __name__ == '__main__':
    # 在这里修改初始状态
    # origin = State([[2, 1, 6], [4, ' ', 8], [7, 5, 3]])
    origin = State([[2, 8, 3], [1, 6, 4], [7, ' ', 5]])
    path, times = solve(origin)
    if path:
        for node in path:
            if node.direction:
                print('空格向' + node.direction + '移动')
            node.showInfo()
        print('搜索了%d次，最少需要移动%d步' % (times, len(path) - 1))
    else:
        print('找不到解')
