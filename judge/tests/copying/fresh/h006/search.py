import heapq


class Node:
    def __init__(self, state, parent=None, action=None):
        self.state, self.parent, self.action = state, parent, action
        self.path_cost = parent.path_cost + 1 if parent else 0

    def __lt__(self, other):
        return self.state < other.state

    def expand(self, problem):
        for a in problem.actions(self.state):
            yield Node(problem.result(self.state, a), self, a)

    def solution(self):
        return self.parent.solution() + [self.action] if self.parent else []


def best_first(problem, f):
    node = Node(problem.initial)
    frontier, reached = [(f(node), node)], {node.state: node}
    while frontier:
        node = heapq.heappop(frontier)[1]
        if problem.is_goal(node.state):
            return node
        for child in node.expand(problem):
            s = child.state
            if s not in reached or child.path_cost < reached[s].path_cost:
                reached[s] = child
                heapq.heappush(frontier, (f(child), child))
