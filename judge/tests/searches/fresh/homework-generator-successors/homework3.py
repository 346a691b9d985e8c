############################################################
# Homework 3
############################################################
import heapq, random, copy
import math

student_name = "Type your full name here."

def create_tile_puzzle(rows, cols):
    b = [[r*cols+c+1 for c in range(cols)] for r in range(rows)]
    b[-1][-1] = 0
    return TilePuzzle(b)

class TilePuzzle(object):

    # Required
    def __init__(self, board):
        self.board = board
        self.m = len(board); self.n = len(board[0])
        for i in range(self.m):
            for j in range(self.n):
                if board[i][j] == 0: self.loc = (i,j)

    def get_board(self):
        return self.board

    def perform_move(self, direction):
        r,c = self.loc
        if direction == "up" and r > 0: r2,c2 = r-1,c
        elif direction == "down" and r < self.m-1: r2,c2 = r+1,c
        elif direction == "left" and c > 0: r2,c2 = r,c-1
        elif direction == "right" and c < self.n-1: r2,c2 = r,c+1
        else:
            return False
        self.board[r][c] = self.board[r2][c2]
        self.board[r2][c2] = 0
        self.loc = (r2,c2)
        return True

    def is_solved(self):
        return self.board == create_tile_puzzle(self.m, self.n).get_board()

    def copy(self):
        return TilePuzzle(copy.deepcopy(self.board))

    def successors(self):
        for d in ["up","down","left","right"]:
            p = self.copy()
            if p.perform_move(d) == True:
                yield (d, p)

    def md(self):
        tot = 0
        for i,row in enumerate(self.board):
            for j,v in enumerate(row):
                if v: tot += abs((v-1)//self.n - i) + abs((v-1)%self.n - j)
        return tot

    # Required
    def find_solution_a_star(self):
        cnt = 0 # so it doesnt try to compare puzzles
        pq = [(self.md(), cnt, [], self)]
        seen = set()
        while pq:
            _, _, moves, p = heapq.heappop(pq)
            t = tuple(map(tuple, p.board))
            if t in seen: continue
            seen.add(t)
            if p.is_solved():
                return moves
            for mv, p2 in p.successors():
                if tuple(map(tuple, p2.board)) not in seen:
                    cnt += 1
                    heapq.heappush(pq, (len(moves)+1+p2.md(), cnt, moves+[mv], p2))

feedback_question_1 = """
like 9 hours
"""
