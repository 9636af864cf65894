import java.util.Arrays;
import java.util.Scanner;

public class MatrixTurner {
    static int askSize() {
        Scanner sizeInput = new Scanner(System.in);
        System.out.println("Please enter the number of rows (1-6):");
        return sizeInput.nextInt();
    }

    static int[] askRow(int number, int size) {
        Scanner rowInput = new Scanner(System.in);
        System.out.println("Please enter " + size + " numbers for row #" + number + ":");
        String[] parts = rowInput.nextLine().trim().split("\\s+");
        int[] row = new int[size];
        for (int i = 0; i < size; i++) {
            row[i] = Integer.parseInt(parts[i]);
        }
        return row;
    }

    static void show(String title, int[][] grid) {
        System.out.println("\n" + title);
        for (int i = 0; i < grid.length; i++) {
            System.out.println("Row " + (i + 1) + ": " + Arrays.toString(grid[i]));
        }
    }

    public static void main(String[] args) {
        int size = askSize();
        int[][] grid = new int[size][];
        for (int i = 0; i < size; i++) {
            grid[i] = askRow(i + 1, size);
        }
        int[][] turned = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                turned[r][c] = grid[size - 1 - c][r];
            }
        }
        show("Your " + size + "x" + size + " matrix:", grid);
        show("Your " + size + "x" + size + " matrix turned 90 degrees:", turned);
        System.out.println("\nPress Enter to exit.");
        new Scanner(System.in).nextLine();
    }
}
