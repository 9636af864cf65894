// Word scramble: put the letters back in order.
//
// To test it, give one of its words as an argument.
//
// Name: ____________________    Date: ____________

import java.util.Locale;
import java.util.Random;
import java.util.Scanner;

/** One puzzle. */
public class Scramble {
    // Each row has a word and its hint.
    private static final String[][] WORDS = {
        {"APPLE", "A round fruit with a core"},
        {"FRENCH", "The language of Paris"},
        {"COFFEE", "A hot drink made from roasted beans"},
        {"ROSE", "A flower with thorns"},
        {"SOFA", "A long, soft seat"},
        {"COAT", "You wear it outdoors to keep warm"},
    };
    private static final Random RANDOM = new Random();

    private final Scanner keyboard = new Scanner(System.in);
    private final String word;
    private final String hint;
    private char[] letters = {};
    private String guess = "";
    private int hints = 0;
    private int points = 0;

    /** Makes a puzzle from a word and its hint. */
    public Scramble(String word, String hint) {
        this.word = word;
        this.hint = hint;
    }

    /** Takes guesses until the word is found, or the player quits. */
    public void play() {
        System.out.println("Put the letters back in order."); // step: start
        shuffle();
        // Chance can put every letter back where it was.
        while (new String(letters).equals(word)) {
            shuffle();
        }
        System.out.println("The letters are " + new String(letters)); // step: show
        boolean isOpen = true;
        while (isOpen) { // step: open
            System.out.print("Your guess, or hint, or quit: "); // step: read
            guess = keyboard.nextLine().strip().toUpperCase(Locale.ROOT); // step: read
            if (!guess.equals("HINT") && !guess.equals("QUIT")) { // step: guessed
                if (guess.equals(word)) { // step: right
                    points = Math.max(word.length() - hints, 1); // step: score
                    System.out.println("Correct! Points: " + points); // step: score
                    isOpen = false; // step: score
                } else {
                    System.out.println("Wrong. Try again."); // step: again
                }
            } else if (guess.equals("HINT")) { // step: asked
                hints++; // step: hint
                System.out.println("Hint: " + hint); // step: hint
            } else {
                System.out.println("The word was " + word); // step: quit
                isOpen = false; // step: quit
            }
        }
        System.out.println("Goodbye."); // step: stop
    }

    /** Mixes the letters so that every order is equally likely (Fisher-Yates). */
    private void shuffle() {
        letters = word.toCharArray(); // step: pick
        int i = letters.length - 1; // step: pick
        while (i > 0) { // step: more
            int j = RANDOM.nextInt(i + 1); // step: roll
            char spare = letters[i]; // step: swap
            letters[i] = letters[j]; // step: swap
            letters[j] = spare; // step: swap
            i--; // step: swap
        }
    }

    /** Picks a word, and plays it. */
    public static void main(String[] args) {
        String[] row = WORDS[RANDOM.nextInt(WORDS.length)];
        if (args.length > 0) {
            for (String[] other : WORDS) {
                if (other[0].equals(args[args.length - 1].toUpperCase(Locale.ROOT))) {
                    row = other;
                }
            }
        }
        new Scramble(row[0], row[1]).play();
    }
}
