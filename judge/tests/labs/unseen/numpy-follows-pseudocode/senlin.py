#coding=utf-8
#按实验指导书的伪代码写的
import numpy as np
import heapq

start_data = np.array([[1, 5, 0],
                       [7, 3, 2],
                       [6, 8, 4]])
end_data = np.array([[1, 3, 5],
                     [7, 0, 2],
                     [6, 8, 4]])
end_list = end_data.flatten().tolist()

def to_key(data):
    return ''.join(str(x) for x in data.flatten().tolist())

def get_h(data):
    li = data.flatten().tolist()
    dis = 0
    for num in range(1, 9):
        x1, y1 = divmod(li.index(num), 3)
        x2, y2 = divmod(end_list.index(num), 3)
        dis = dis + abs(x1 - x2) + abs(y1 - y2)
    return dis

def move(data, direction):
    xs, ys = np.where(data == 0)
    x, y = xs[0] + direction[0], ys[0] + direction[1]
    if x < 0 or x > 2 or y < 0 or y > 2:
        return None
    new = np.copy(data)
    new[xs[0]][ys[0]] = new[x][y]
    new[x][y] = 0
    return new

opened = [(0, 0, {'data': start_data, 'step': 0, 'parent': None})]
in_open = {to_key(start_data)}
in_closed = set()
xuhao = 0
while opened:
    node = heapq.heappop(opened)[2]
    in_open.remove(to_key(node['data']))
    in_closed.add(to_key(node['data']))
    if (node['data'] == end_data).all():
        print('循环次数', len(in_closed), ' 步数', node['step'])
        while node != None:
            print('step', node['step'])
            print(node['data'])
            node = node['parent']
        break
    for direction in [[0, -1], [-1, 0], [0, 1], [1, 0]]:
        new = move(node['data'], direction)
        #既不在open表也不在closed表才加入
        if new is not None and to_key(new) not in in_open and to_key(new) not in in_closed:
            xuhao -= 1
            child = {'data': new, 'step': node['step'] + 1, 'parent': node}
            heapq.heappush(opened, (child['step'] + get_h(new), xuhao, child))
            in_open.add(to_key(new))
else:
    print('没找到')
