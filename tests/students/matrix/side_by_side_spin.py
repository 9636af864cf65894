n = int(input("How many rows? "))
grid = []
print("Now the rows, with spaces between the numbers.")
for _ in range(n):
    grid.append([int(v) for v in input().split()])

spun = [list(col) for col in zip(*grid[::-1])]
w = max(len(str(v)) for r in grid for v in r)


def fmt(r):
    return "[ " + " ".join(str(v).rjust(w) for v in r) + " ]"


print("Before (left) and after (right):")
for i in range(n):
    arrow = "  ==>  " if i == n // 2 else "       "
    print(fmt(grid[i]) + arrow + fmt(spun[i]))
