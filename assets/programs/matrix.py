"""Turns a square matrix of integers 90 degrees clockwise.

Run it with "transpose" or "rings" to turn the matrix in place.

Name: ____________________    Date: ____________
"""

import sys

Matrix = list[list[int]]


def main() -> None:
    """Reads a matrix, and shows it before and after it is turned."""
    try:
        matrix = read_matrix()
    except ValueError:
        print("Type a positive size, and then that many whole numbers a row.")
        return
    show("Original matrix:", matrix)
    if "transpose" in sys.argv:
        turned = transpose_and_mirror(matrix)
    elif "rings" in sys.argv:
        turned = turn_rings(matrix)
    else:
        turned = rotate(matrix)
    show("Turned clockwise:", turned)


def read_matrix() -> Matrix:
    """Asks for the number of rows, and then for each row."""
    n = int(input("How many rows? "))
    if n < 1:
        raise ValueError
    matrix = []
    for r in range(n):
        row: list[int] = []
        # A row may be typed on one line, or a number to a line.
        while len(row) < n:
            row += [int(cell) for cell in input(f"Row {r + 1}: ").split()]
        if len(row) > n:
            raise ValueError
        matrix.append(row)
    return matrix


def show(title: str, matrix: Matrix) -> None:
    """Prints a matrix under its title."""
    print(title)
    for row in matrix:
        print("\t".join(str(cell) for cell in row))


def rotate(matrix: Matrix) -> Matrix:  # step: start stop
    """Returns a new matrix, in which the first row is the last column."""
    rows = len(matrix)  # step: read
    columns = len(matrix[0])  # step: read
    # [[0] * rows] * columns would repeat one and the same row.
    result = [[0] * rows for _ in range(columns)]  # step: read
    r = 0  # step: read
    while r < rows:  # step: rows
        c = 0  # step: row
        while c < columns:  # step: columns
            value = matrix[r][c]  # step: copy
            result[c][rows - 1 - r] = value  # step: copy
            c += 1  # step: right
        r += 1  # step: down
    return result  # step: write


# step: transpose.start transpose.stop
def transpose_and_mirror(m: Matrix) -> Matrix:
    """Turns the matrix in place, by two sets of swaps."""
    n = len(m)  # step: transpose.read
    # Above the diagonal only, or each swap would be undone.
    r = 0
    c = 1
    while c < n:  # step: transpose.above
        m[r][c], m[c][r] = m[c][r], m[r][c]  # step: transpose.across
        c += 1
        if c == n:
            r += 1
            c = r + 1
    # The left half only, for the same reason.
    r = 0
    c = 0
    while r < n and c < n // 2:  # step: transpose.left
        # step: transpose.mirror
        m[r][c], m[r][n - 1 - c] = m[r][n - 1 - c], m[r][c]
        c += 1
        if c == n // 2:
            r += 1
            c = 0
    return m  # step: transpose.write


def turn_rings(m: Matrix) -> Matrix:  # step: rings.start rings.stop
    """Turns the matrix in place, four cells at a time from the outside in."""
    n = len(m)  # step: rings.read
    r = 0  # step: rings.read
    while r < n // 2:  # step: rings.ring
        c = r
        while c < n - 1 - r:  # step: rings.four
            spare = m[r][c]  # step: rings.keep
            m[r][c] = m[n - 1 - c][r]  # step: rings.top
            m[n - 1 - c][r] = m[n - 1 - r][n - 1 - c]  # step: rings.left
            m[n - 1 - r][n - 1 - c] = m[c][n - 1 - r]  # step: rings.bottom
            m[c][n - 1 - r] = spare  # step: rings.right
            c += 1
        r += 1  # step: rings.inward
    return m  # step: rings.write


if __name__ == "__main__":
    main()
