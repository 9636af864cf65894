// Run-length encoding of a line of letters: AAABCC becomes A3B1C2.
//
// Run it with no argument to encode, or with "decode" to go the other way.
//
// Name: ____________________    Date: ____________

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Scanner;

/** An encoder and its decoder. */
public class Rle {
    private static final int BITS_PER_CHARACTER = 8;

    /** Reads a line, and encodes or decodes it. */
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Text: ");
        String text = keyboard.nextLine().strip();
        if (Arrays.asList(args).contains("decode")) {
            System.out.println("Decoded: " + decode(text));
        } else if (!isLetters(text)) {
            System.out.println("Type one or more letters, and nothing else.");
        } else {
            String output = encode(text);
            System.out.println("Input : " + withSize(text));
            System.out.println("Output: " + withSize(output));
            System.out.println("Compression: " + compression(text, output) + "%");
        }
    }

    /** Whether the text is all letters. A digit would be taken for a count. */
    public static boolean isLetters(String text) {
        return text.matches("[A-Za-z]+");
    }

    /** Writes each run as its letter and then its count. */
    public static String encode(String text) {
        StringBuilder output = new StringBuilder(); // step: start
        int position = 0; // step: first
        char character = text.charAt(position); // step: first
        char current = character; // step: first
        int count = 1; // step: first
        while (position + 1 < text.length()) { // step: more
            position++; // step: read
            character = text.charAt(position); // step: read
            if (character == current) { // step: same
                count++; // step: count
            } else {
                output.append(current).append(count); // step: write
                current = character; // step: reset
                count = 1; // step: reset
            }
        }
        // The last run is still in hand.
        output.append(current).append(count); // step: last
        return output.toString(); // step: stop
    }

    /** Writes each letter as many times as its count says. */
    public static String decode(String text) {
        StringBuilder output = new StringBuilder(); // step: decode.start
        int position = 0;
        while (position < text.length()) { // step: decode.more
            char character = text.charAt(position); // step: decode.read
            String digits = digitsAt(text, position + 1); // step: decode.read
            // step: decode.read
            int count = digits.isEmpty() ? 1 : Integer.parseInt(digits);
            position += 1 + digits.length(); // step: decode.read
            while (count > 0) { // step: decode.left
                output.append(character); // step: decode.write
                count--; // step: decode.lower
            }
        }
        return output.toString(); // step: decode.stop
    }

    /** Returns the digits that stand together from a place in the text. */
    public static String digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    /** Returns the text, followed by its size in bits. */
    public static String withSize(String text) {
        int bits = text.length() * BITS_PER_CHARACTER;
        return text + " (" + text.length() + " x " + BITS_PER_CHARACTER + " bits = "
            + bits + " bits)";
    }

    /** Returns the percentage that is saved, to two decimals. */
    public static BigDecimal compression(String text, String output) {
        BigDecimal saved = new BigDecimal((text.length() - output.length()) * 100L);
        // A double cannot hold every decimal exactly, so a half could round down.
        return saved.divide(new BigDecimal(text.length()), 2, RoundingMode.HALF_UP);
    }
}
