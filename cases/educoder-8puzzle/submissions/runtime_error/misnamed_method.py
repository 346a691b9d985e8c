# Fault: the exercise spells the method salvePuzzle.
class Solution:
    def solvePuzzle(self, init, targ):
        return ""
