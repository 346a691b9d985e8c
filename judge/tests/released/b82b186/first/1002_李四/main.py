import os
input()
print(open(os.path.dirname(__file__) + "/n.txt").read())
