import java.util.Locale;
import java.util.Scanner;

// Blatt 5, Aufgabe 2
public class Lauflaenge {
    public static void main(String[] args) {
        Scanner tastatur = new Scanner(System.in);
        System.out.println("*** Blatt 5, Aufgabe 2: Lauflängenkodierung ***");
        System.out.println("Bitte Zeichenkette eingeben:");
        String wort = tastatur.nextLine().toUpperCase();

        StringBuilder kodiert = new StringBuilder();
        int anzahl = 0;
        for (int i = 0; i < wort.length(); i++) {
            anzahl++;
            if (i == wort.length() - 1 || wort.charAt(i) != wort.charAt(i + 1)) {
                kodiert.append(wort.charAt(i)).append(anzahl);
                anzahl = 0;
            }
        }

        int vorher = wort.length() * 8;
        int nachher = kodiert.length() * 8;
        double ersparnis = 100.0 * (vorher - nachher) / vorher;

        System.out.println();
        System.out.println("Kodiert ........... \"" + kodiert + "\"");
        System.out.println("Größe vorher ...... " + vorher + " Bit (" + vorher / 8 + " Byte)");
        System.out.println("Größe nachher ..... " + nachher + " Bit (" + nachher / 8 + " Byte)");
        System.out.printf(Locale.GERMANY, "Kompression ....... %.2f %%%n", ersparnis);
        System.out.println();
        System.out.print("Zum Beenden Enter drücken...");
        tastatur.nextLine();
    }
}
