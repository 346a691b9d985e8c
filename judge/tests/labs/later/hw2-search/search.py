"""Generic search code (also used for the missionaries question)."""
import heapq
import itertools


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost

    def solution(self):
        return [] if self.parent is None else self.parent.solution() + [self.action]


def best_first_search(problem, f):
    order = itertools.count()
    node = Node(problem.initial)
    frontier = [(f(node), next(order), node)]
    reached = {node.state: node}
    while frontier:
        _, _, node = heapq.heappop(frontier)
        if problem.is_goal(node.state):
            return node, len(reached)
        for action in problem.actions(node.state):
            child = Node(problem.result(node.state, action), node, action, node.path_cost + 1)
            if child.state not in reached or child.path_cost < reached[child.state].path_cost:
                reached[child.state] = child
                heapq.heappush(frontier, (f(child), next(order), child))
    return None, len(reached)


def greedy_search(problem):
    return best_first_search(problem, problem.h)


def astar_search(problem):
    return best_first_search(problem, lambda n: n.path_cost + problem.h(n))
