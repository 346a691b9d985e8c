"""Generic search code, following the pseudocode in chapter 3."""
import heapq
from collections import namedtuple

SearchNode = namedtuple("SearchNode", "state parent action path_cost")


def solution(node):
    return [] if node.parent is None else solution(node.parent) + [node.action]


def best_first_search(problem, f):
    node = SearchNode(problem.initial, None, None, 0)
    frontier = [(f(node), 0, node)]
    reached = {node.state: node}
    pushed = 0
    while frontier:
        node = heapq.heappop(frontier)[-1]
        if problem.is_goal(node.state):
            return node
        for action in problem.actions(node.state):
            child = SearchNode(problem.result(node.state, action), node, action, node.path_cost + 1)
            if child.state not in reached or child.path_cost < reached[child.state].path_cost:
                reached[child.state] = child
                pushed += 1
                heapq.heappush(frontier, (f(child), pushed, child))
    return None


def greedy_search(problem):
    return best_first_search(problem, problem.h)


def astar_search(problem):
    return best_first_search(problem, lambda n: n.path_cost + problem.h(n))
