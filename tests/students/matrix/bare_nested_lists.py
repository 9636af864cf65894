# lab 6, rotate a matrix
size = int(input("size: "))
old = []
for r in range(size):
    nums = []
    for part in input("row " + str(r) + ": ").split():
        nums.append(int(part))
    old.append(nums)

new = [[0] * size for r in range(size)]
for r in range(size):
    for c in range(size):
        new[c][size - 1 - r] = old[r][c]

print("it was", old)
print("and now its", new)
