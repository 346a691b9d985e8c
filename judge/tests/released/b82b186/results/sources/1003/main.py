import tiles
input()
print(tiles.N)
