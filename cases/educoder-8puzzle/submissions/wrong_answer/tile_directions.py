# Fault: the letters name the move of the tile, not that of the blank.
class Solution:
    def salvePuzzle(self, init, targ):
        route, layer = {init: ""}, [init]
        for state in layer:
            if state == targ:
                return route[state]
            i = state.index("0")
            for letter, j in ("d", i - 3), ("u", i + 3), ("r", i - 1), ("l", i + 1):
                if 0 <= j < 9 and (i // 3 == j // 3 or i % 3 == j % 3):
                    new = self.moveMap(state, i, j)
                    if new not in route:
                        route[new] = route[state] + letter
                        layer.append(new)

    def moveMap(self, cur_map, i, j):
        i, j = sorted((i, j))
        return cur_map[:i] + cur_map[j] + cur_map[i + 1 : j] + cur_map[i] + cur_map[j + 1 :]
