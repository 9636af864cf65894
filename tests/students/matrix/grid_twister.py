def display(g):
    for row in g:
        print("(" + ", ".join(str(v) for v in row) + ")")


print("~ Grid Twister 2000 ~")
n = int(input("Rows please: "))
grid = [[int(t) for t in input("Next row: ").split()] for _ in range(n)]
print("Your grid:")
display(grid)
result = grid[:]
for r in range(n):
    for c in range(n):
        result[r][c] = grid[n - 1 - c][r]
print("Twisted clockwise:")
display(result)
