package practica7;

import java.util.Scanner;

public class Principal {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        System.out.print("¿Cuántas filas tiene la matriz? ");
        int n = teclado.nextInt();
        int[][] datos = new int[n][n];
        System.out.println("Escribe los " + n * n + " valores, fila por fila");
        for (int f = 0; f < n; f++)
            for (int c = 0; c < n; c++)
                datos[f][c] = teclado.nextInt();

        System.out.println("ANTES");
        Matrices.dibujar(datos);
        System.out.println("DESPUÉS (90º a la derecha)");
        Matrices.dibujar(Matrices.girar(datos));
    }
}
