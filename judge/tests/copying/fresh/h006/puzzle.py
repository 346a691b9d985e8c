class SlidingPuzzle:
    """Problem formulation as in chapter 3."""
    DELTA = {'UP': -3, 'DOWN': 3, 'LEFT': -1, 'RIGHT': 1}

    def __init__(self, initial, goal=(1, 3, 5, 7, 0, 2, 6, 8, 4)):
        self.initial, self.goal = initial, goal

    def actions(self, state):
        acts = list(self.DELTA)
        i = state.index(0)
        if i < 3: acts.remove('UP')
        if i > 5: acts.remove('DOWN')
        if i in (0, 3, 6): acts.remove('LEFT')
        if i in (2, 5, 8): acts.remove('RIGHT')
        return acts

    def result(self, state, action):
        tile = state[state.index(0) + self.DELTA[action]]
        return tuple(0 if v == tile else tile if v == 0 else v for v in state)

    def is_goal(self, state):
        return state == self.goal

    def h(self, state):
        pairs = [(state.index(v), self.goal.index(v)) for v in range(1, 9)]
        return sum(abs(a % 3 - b % 3) + abs(a // 3 - b // 3) for a, b in pairs)
