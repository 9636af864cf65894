def read_matrix():
    n = int(input("How many rows? "))
    rows = []
    while len(rows) < n:
        row = [int(x) for x in input(f"Row {len(rows) + 1} of {n}: ").split()]
        if len(row) == n:
            rows.append(row)
        else:
            print(f"I need exactly {n} numbers.")
    return rows


def line(row, width):
    return "| " + " ".join(str(x).rjust(width) for x in row) + " |"


before = read_matrix()
after = [list(column) for column in zip(*reversed(before))]
width = max(len(str(x)) for row in before for x in row)

print()
print("Before".ljust(len(line(before[0], width)) + 9) + "After")
for i in range(len(before)):
    arrow = "   -->   " if i == len(before) // 2 else " " * 9
    print(line(before[i], width) + arrow + line(after[i], width))
