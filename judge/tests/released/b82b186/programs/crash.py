input()
1 / 0
