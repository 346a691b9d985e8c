board = input()
