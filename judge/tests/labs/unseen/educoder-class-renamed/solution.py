import queue


class EightPuzzle(object):
    # 每个位置上空格能去哪
    rule = [
        {'r': 1, 'd': 3}, {'l': 0, 'r': 2, 'd': 4}, {'l': 1, 'd': 5},
        {'u': 0, 'r': 4, 'd': 6}, {'u': 1, 'l': 3, 'r': 5, 'd': 7}, {'u': 2, 'l': 4, 'd': 8},
        {'u': 3, 'r': 7}, {'u': 4, 'l': 6, 'r': 8}, {'u': 5, 'l': 7},
    ]

    def moveMap(self, cur_map, i, j):
        tmp = list(cur_map)
        tmp[i], tmp[j] = tmp[j], tmp[i]
        return "".join(tmp)

    def calcDistH(self, src_map, dest_map):
        rows = cols = 0
        for index, item in enumerate(dest_map):
            if item == "0":
                continue
            rows += abs(src_map.find(item) // 3 - index // 3)
            cols += abs(src_map.find(item) % 3 - index % 3)
        return rows + cols

    def salvePuzzle(self, init, targ):
        # 请在这里补充代码，完成本关任务
        pq = queue.PriorityQueue()
        pq.put((0, "", init))
        used = set()
        while pq.qsize():
            _, clf, state = pq.get()
            if state == targ:
                return clf
            if state in used:
                continue
            used.add(state)
            zero = state.find("0")
            for letter, pos in self.rule[zero].items():
                state2 = self.moveMap(state, zero, pos)
                if state2 not in used:
                    pq.put((len(clf) + 1 + self.calcDistH(state2, targ), clf + letter, state2))
        return ""


if __name__ == "__main__":
    print(EightPuzzle().salvePuzzle("724506831", "012345678"))
