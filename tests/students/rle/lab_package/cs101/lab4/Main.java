package cs101.lab4;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Enter a string (e.g. AAABBC): ");
        Message plain = new Message(keyboard.next());
        Message packed = plain.encode();

        System.out.println("Input : " + plain);
        System.out.println("Output: " + packed);
        double percent = (1 - (double) packed.getBits() / plain.getBits()) * 100;
        System.out.println("Compression = (1 - " + packed.getBits() + "/" + plain.getBits() + ") x 100 = " + percent);
        keyboard.close();
    }
}
