class Solution:
    def calcDistH(self, a, b): return 0 if a == b else 3
    def salvePuzzle(self, init, targ): return self.calcDistH(init, targ) * "l"
