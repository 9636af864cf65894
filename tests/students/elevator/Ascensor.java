import java.util.Scanner;

public class Ascensor {
    static Scanner lector = new Scanner(System.in);
    int piso = 1;

    void seleccionarPiso() {
        System.out.print("Está en el piso " + piso + ". ¿A qué piso va? ");
        int destino = lector.nextInt();
        if (destino >= 1 && destino <= 100) {
            mover(destino);
        } else {
            System.err.println("ERROR: piso fuera de rango");
        }
    }

    void mover(int destino) {
        while (piso != destino) {
            if (destino > piso) {
                piso++;
                System.out.println("Subiendo... " + piso + "º");
            } else {
                piso--;
                System.out.println("Bajando... " + piso + "º");
            }
        }
        System.out.println("Puertas abiertas.");
    }

    public static void main(String[] args) {
        Ascensor a = new Ascensor();
        String opcion = "";
        while (!opcion.equals("q")) {
            System.out.println("===== MENÚ =====");
            System.out.println("s) Elegir piso");
            System.out.println("f) Alarma de incendio");
            System.out.println("q) Salir");
            System.out.print("Opción: ");
            opcion = lector.next().toLowerCase();
            switch (opcion) {
                case "s" -> a.seleccionarPiso();
                case "f" -> {
                    System.out.println("¡PELIGRO! Hay que evacuar el edificio.");
                    a.mover(1);
                }
                case "q" -> System.out.println("Adiós");
                default -> System.out.println("Opción incorrecta");
            }
        }
    }
}
