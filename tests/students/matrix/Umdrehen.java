import java.util.Scanner;

public class Umdrehen {
    static void ausgeben(int[][] feld) {
        for (int[] zeile : feld) {
            for (int zahl : zeile) {
                System.out.print("[" + zahl + "]");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Zeilenanzahl: ");
        int n = Integer.parseInt(sc.nextLine().trim());
        int[][] feld = new int[n][n];
        for (int z = 0; z < n; z++) {
            System.out.print("Zeile " + z + " > ");
            String[] teile = sc.nextLine().trim().split(" +");
            for (int s = 0; s < n; s++) {
                // Nachkommastellen abschneiden, falls jemand 3.0 tippt
                feld[z][s] = (int) Float.parseFloat(teile[s]);
            }
        }
        System.out.println("Vorher:");
        ausgeben(feld);

        int[][] neu = new int[n][n];
        for (int z = 0; z < n; z++) {
            for (int s = 0; s < n; s++) {
                neu[s][n - 1 - z] = feld[z][s];
            }
        }
        System.out.println("Nachher:");
        ausgeben(neu);
    }
}
