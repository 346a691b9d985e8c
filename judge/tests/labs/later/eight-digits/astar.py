import heapq


def solve(origin):
    openTable = [origin]
    closeTable = set()
    while openTable:
        n = heapq.heappop(openTable)
        if n.h == 0:
            path = []
            while n:
                path.append(n)
                n = n.parent
            return path[::-1], len(closeTable)
        if n.key() in closeTable:
            continue
        closeTable.add(n.key())
        for s in n.subStates():
            if s.key() not in closeTable:
                heapq.heappush(openTable, s)
    return None, len(closeTable)
