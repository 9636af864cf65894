import java.util.Scanner;

public class RotateHomework {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Size of the matrix --> ");
        int size = scan.nextInt();
        int[][] nums = new int[size][size];

        System.out.println("Now the numbers -->");
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                nums[row][col] = scan.nextInt();
            }
        }

        System.out.println("~~ unrotated ~~");
        for (int row = 0; row < nums.length; row++) {
            String line = "{";
            for (int col = 0; col < nums.length; col++) {
                line += " " + nums[row][col];
            }
            System.out.println(line + " }");
        }

        System.out.println("~~ rotated ~~");
        for (int col = 0; col < nums.length(); col++) {
            String line = "{";
            for (int row = size - 1; row >= 0; row--) {
                line += " " + nums[row][col];
            }
            System.out.println(line + " }");
        }
    }
}
