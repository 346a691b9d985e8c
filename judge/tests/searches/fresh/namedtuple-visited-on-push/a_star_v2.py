import heapq as hq
from collections import namedtuple

Entry = namedtuple("Entry", "cost heur tiles parent")
goalState = [1,3,5,
             7,0,2,
             6,8,4]
nodesExpanded = 0

def calcHeuristic(tiles):
  total = 0
  for idx in range(len(tiles)):
    if (tiles[idx] != 0):
      g = goalState.index(tiles[idx])
      total += abs(g%3 - idx%3)
      total += abs(g//3 - idx//3)
  return total

def swap(tiles, a, b):
  newTiles = tiles[:]
  newTiles[a] = tiles[b]
  newTiles[b] = tiles[a]
  return newTiles

def aStar(startState):
  global nodesExpanded
  h = calcHeuristic(startState)
  frontier = [Entry(h, h, startState, None)]
  visited = set([tuple(startState)])
  while (len(frontier) != 0):
    e = hq.heappop(frontier)
    if (e.tiles == goalState):
      return e
    nodesExpanded += 1
    blank = e.tiles.index(0)
    for other in range(9):
      if abs(other//3 - blank//3) + abs(other%3 - blank%3) == 1:
        child = swap(e.tiles, blank, other)
        if tuple(child) in visited:
          continue # dont add duplicates
        visited.add(tuple(child))
        h = calcHeuristic(child)
        hq.heappush(frontier, Entry(e.cost - e.heur + 1 + h, h, child, e))

def countSteps(e):
  return 0 if e.parent == None else 1 + countSteps(e.parent)

def main():
  print(countSteps(aStar(list(map(int, input().strip())))))
  #print(nodesExpanded)
main()
