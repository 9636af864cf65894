// Turns a square matrix of integers 90 degrees clockwise.
//
// Run it with "transpose" or "rings" to turn the matrix in place.
//
// Name: ____________________    Date: ____________

import java.util.Arrays;
import java.util.Scanner;

/** Three ways to turn a matrix. */
public class Matrix {
    private static final Scanner KEYBOARD = new Scanner(System.in);

    /** Reads a matrix, and shows it before and after it is turned. */
    public static void main(String[] args) {
        int[][] matrix;
        try {
            matrix = readMatrix();
        } catch (NumberFormatException e) {
            System.out.println(
                "Type a positive size, and then that many whole numbers a row.");
            return;
        }
        show("Original matrix:", matrix);
        int[][] turned;
        if (Arrays.asList(args).contains("transpose")) {
            turned = transposeAndMirror(matrix);
        } else if (Arrays.asList(args).contains("rings")) {
            turned = turnRings(matrix);
        } else {
            turned = rotate(matrix);
        }
        show("Turned clockwise:", turned);
    }

    /** Asks for the number of rows, and then for each row. */
    public static int[][] readMatrix() {
        System.out.print("How many rows? ");
        int n = Integer.parseInt(KEYBOARD.nextLine().strip());
        if (n < 1) {
            throw new NumberFormatException("The size is not positive.");
        }
        int[][] matrix = new int[n][];
        for (int r = 0; r < n; r++) {
            int[] row = new int[n];
            int count = 0;
            // A row may be typed on one line, or a number to a line.
            while (count < n) {
                System.out.print("Row " + (r + 1) + ": ");
                String line = KEYBOARD.nextLine().strip();
                if (!line.isEmpty()) {
                    for (String cell : line.split("\\s+")) {
                        if (count == n) {
                            throw new NumberFormatException("The row is too long.");
                        }
                        row[count] = Integer.parseInt(cell);
                        count++;
                    }
                }
            }
            matrix[r] = row;
        }
        return matrix;
    }

    /** Prints a matrix under its title. */
    public static void show(String title, int[][] matrix) {
        System.out.println(title);
        for (int[] row : matrix) {
            System.out.print(row[0]);
            for (int c = 1; c < row.length; c++) {
                System.out.print("\t" + row[c]);
            }
            System.out.println();
        }
    }

    /** Returns a new matrix, in which the first row is the last column. */
    public static int[][] rotate(int[][] matrix) { // step: start
        int rows = matrix.length; // step: read
        int columns = matrix[0].length; // step: read
        int[][] result = new int[columns][rows]; // step: read
        int r = 0; // step: read
        while (r < rows) { // step: rows
            int c = 0; // step: row
            while (c < columns) { // step: columns
                int value = matrix[r][c]; // step: copy
                result[c][rows - 1 - r] = value; // step: copy
                c++; // step: right
            }
            r++; // step: down
        }
        return result; // step: write stop
    }

    /** Turns the matrix in place, by two sets of swaps. */
    public static int[][] transposeAndMirror(int[][] m) { // step: transpose.start
        int n = m.length; // step: transpose.read
        // Above the diagonal only, or each swap would be undone.
        int r = 0;
        int c = 1;
        while (c < n) { // step: transpose.above
            int spare = m[r][c]; // step: transpose.across
            m[r][c] = m[c][r]; // step: transpose.across
            m[c][r] = spare; // step: transpose.across
            c++;
            if (c == n) {
                r++;
                c = r + 1;
            }
        }
        // The left half only, for the same reason.
        r = 0;
        c = 0;
        while (r < n && c < n / 2) { // step: transpose.left
            int spare = m[r][c]; // step: transpose.mirror
            m[r][c] = m[r][n - 1 - c]; // step: transpose.mirror
            m[r][n - 1 - c] = spare; // step: transpose.mirror
            c++;
            if (c == n / 2) {
                r++;
                c = 0;
            }
        }
        return m; // step: transpose.write transpose.stop
    }

    /** Turns the matrix in place, four cells at a time from the outside in. */
    public static int[][] turnRings(int[][] m) { // step: rings.start
        int n = m.length; // step: rings.read
        int r = 0; // step: rings.read
        while (r < n / 2) { // step: rings.ring
            int c = r;
            while (c < n - 1 - r) { // step: rings.four
                int spare = m[r][c]; // step: rings.keep
                m[r][c] = m[n - 1 - c][r]; // step: rings.top
                m[n - 1 - c][r] = m[n - 1 - r][n - 1 - c]; // step: rings.left
                m[n - 1 - r][n - 1 - c] = m[c][n - 1 - r]; // step: rings.bottom
                m[c][n - 1 - r] = spare; // step: rings.right
                c++;
            }
            r++; // step: rings.inward
        }
        return m; // step: rings.write rings.stop
    }
}
