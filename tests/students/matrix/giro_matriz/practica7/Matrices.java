package practica7;

public class Matrices {
    public static int[][] girar(int[][] m) {
        int ultimo = m.length - 1;
        int[][] nueva = new int[m.length][m.length];
        for (int f = 0; f <= ultimo; f++)
            for (int c = 0; c <= ultimo; c++)
                nueva[c][ultimo - f] = m[f][c];
        return nueva;
    }

    public static void dibujar(int[][] m) {
        String borde = "+" + "-----------+".repeat(m.length);
        System.out.println(borde);
        for (int[] fila : m) {
            for (int valor : fila)
                System.out.printf("|%11d", valor);
            System.out.println("|");
            System.out.println(borde);
        }
    }
}
