def rotate(m):
    size = len(m)
    for i in range(size):
        for j in range(i):
            m[i][j], m[j][i] = m[j][i], m[i][j]
    for row in m:
        row.reverse()


def show(m):
    for row in m:
        for cell in row:
            print(cell, end=" ")
        print()


matrix = [[int(x) for x in input().split()] for _ in range(int(input()))]
original = matrix.copy()  # keep the old one for printing
rotate(matrix)
show(original)
print()
show(matrix)
