// Hangman for two to four players, who take turns to set and to guess.
//
// Name: ____________________    Date: ____________

import java.io.Console;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.TreeMap;

// file: Hangman.java
/** A match: its players, their turns and their totals. */
public class Hangman {
    private final Keyboard keyboard = new Keyboard();
    private final Scores scores = new Scores();
    private final ArrayList<String> names = new ArrayList<>();
    private final ArrayList<Integer> totals = new ArrayList<>();

    /** Starts a match. */
    public static void main(String[] args) {
        new Hangman().play();
    }

    /** Plays rounds for as long as the players want another. */
    public void play() {
        askNames();
        int n = names.size();
        int rounds = 0;
        String again = "y";
        while (again.equals("y") || again.equals("yes")) {
            // In each lap, everyone sets once and guesses once.
            int setter = rounds % n;
            int guesser = (setter + 1 + (rounds / n) % (n - 1)) % n;
            playRound(setter, guesser);
            rounds++;
            again = keyboard.ask("Another round? ").toLowerCase(Locale.ROOT);
        }
        announceWinner();
    }

    /** Asks who is playing. A blank name becomes P1 to P4. */
    private void askNames() {
        int count = keyboard.askNumber("How many players", 4);
        while (names.size() < count) {
            String usual = "P" + (names.size() + 1);
            String name = keyboard.ask("Name of " + usual + ": ");
            if (name.isEmpty()) {
                name = usual;
            }
            boolean isTaken = false;
            for (String other : names) {
                if (name.equalsIgnoreCase(other)) {
                    isTaken = true;
                }
            }
            if (isTaken) {
                System.out.println("Names must differ.");
            } else {
                names.add(name);
                totals.add(0);
            }
        }
    }

    /** Plays a round between two seats, and shows the totals. */
    private void playRound(int setter, int guesser) {
        String question = names.get(guesser) + ", how many letters";
        int length = keyboard.askNumber(question, 30);
        Round game = new Round(keyboard);
        game.play(names.get(setter), length);
        int winner = game.getWinner().equals("guesser") ? guesser : setter;
        int loser = setter + guesser - winner;
        System.out.println(names.get(winner) + " scores " + game.getPoints() + ".");
        totals.set(winner, totals.get(winner) + game.getPoints());
        scores.add(names.get(winner), 1, game.getPoints());
        scores.add(names.get(loser), 0, 0);
        for (int seat = 0; seat < names.size(); seat++) {
            System.out.println(names.get(seat) + ": " + totals.get(seat));
        }
    }

    /** Names whoever has the most points. */
    private void announceWinner() {
        int best = Collections.max(totals);
        ArrayList<String> leaders = new ArrayList<>();
        for (int seat = 0; seat < names.size(); seat++) {
            if (totals.get(seat) == best) {
                leaders.add(names.get(seat));
            }
        }
        String ending = leaders.size() == 1 ? "wins the match" : "draw";
        System.out.print(String.join(" and ", leaders));
        System.out.println(" " + ending + " with " + best + ".");
    }
}

// file: Round.java
/** One word, from when it is set until it is found or the guesser hangs. */
class Round {
    private static final String PHRASE = "YOU WILL BE HANG";
    private static final int LIVES = 13;

    private final Keyboard keyboard;
    private String word = "";
    private String pattern = "";
    private String guess = "";
    private final ArrayList<String> tried = new ArrayList<>();
    private int misses = 0;
    private String phrase = "";
    private String winner = "";
    private int points = 0;

    /** Makes a round that asks its questions at the match's keyboard. */
    public Round(Keyboard keyboard) {
        this.keyboard = keyboard;
    }

    /** Plays the round, and leaves its winner and points. */
    public void play(String setter, int length) { // step: start
        word = keyboard.askSecret(setter, length); // step: hide
        pattern = "*".repeat(length); // step: hide
        while (pattern.contains("*") && misses < LIVES) { // step: open
            guess = askGuess(); // step: read
            if (!tried.contains(guess)) { // step: fresh
                tried.add(guess);
                if (fits()) { // step: hit
                    reveal(); // step: reveal
                } else {
                    miss(); // step: miss
                }
            }
        }
        if (pattern.equals(word)) { // step: found
            finish("guesser"); // step: guesser
        } else {
            finish("setter"); // step: setter
        }
        System.out.println("The word was " + word); // step: stop
    }

    /** Shows the pattern, and asks until a letter or a word is typed. */
    private String askGuess() {
        String typed = "";
        while (!typed.matches("[A-Za-z]+")) {
            typed = keyboard.ask(pattern + " Your guess: ");
        }
        return typed.toUpperCase(Locale.ROOT);
    }

    /** Whether the guess is one of the letters, or the whole word. */
    private boolean fits() {
        if (guess.length() == 1) {
            return word.contains(guess);
        }
        return guess.equals(word);
    }

    /** Shows every place where a guessed letter stands. */
    private void reveal() {
        String shown = "";
        for (int i = 0; i < word.length(); i++) {
            boolean isGuessed = guess.indexOf(word.charAt(i)) >= 0;
            shown += isGuessed ? word.charAt(i) : pattern.charAt(i);
        }
        pattern = shown;
    }

    /** Shows the next letter of the phrase. Its spaces come free. */
    private void miss() {
        misses++;
        int end = phrase.length() + 1;
        if (PHRASE.charAt(end - 1) == ' ') {
            end++;
        }
        phrase = PHRASE.substring(0, end);
        System.out.println(phrase);
    }

    /** Gives one side a point for each letter. */
    private void finish(String side) {
        pattern = word;
        winner = side;
        points = word.length();
    }

    /** Returns the side that won: "guesser" or "setter". */
    public String getWinner() {
        return winner;
    }

    /** Returns what the winner scored. */
    public int getPoints() {
        return points;
    }
}

// file: Scores.java
/** The statistics of everyone who has ever played, which a file keeps. */
class Scores {
    private static final Path FILE = Path.of("hangman-scores.txt");

    /** Adds a round to a player's line: rounds, wins, points and name. */
    public void add(String name, int wins, int points) {
        try {
            TreeMap<String, int[]> table = load();
            int[] old = table.getOrDefault(name, new int[] {0, 0, 0});
            table.put(name, new int[] {old[0] + 1, old[1] + wins, old[2] + points});
            String lines = "";
            // A TreeMap keeps the names sorted.
            for (String player : table.keySet()) {
                int[] row = table.get(player);
                lines += row[0] + " " + row[1] + " " + row[2] + " " + player + "\n";
            }
            Files.writeString(FILE, lines, StandardCharsets.UTF_8);
        } catch (IOException | NumberFormatException e) {
            System.out.println("Cannot save the statistics in " + FILE + ".");
        }
    }

    /** Reads the file, if there is one. */
    private TreeMap<String, int[]> load() throws IOException {
        TreeMap<String, int[]> table = new TreeMap<>();
        if (Files.exists(FILE)) {
            for (String line : Files.readAllLines(FILE, StandardCharsets.UTF_8)) {
                String[] parts = line.split(" ", 4);
                if (parts.length < 4) {
                    throw new IOException("Incomplete line: " + line);
                }
                int rounds = Integer.parseInt(parts[0]);
                int wins = Integer.parseInt(parts[1]);
                int points = Integer.parseInt(parts[2]);
                String name = parts[3];
                table.put(name, new int[] {rounds, wins, points});
            }
        }
        return table;
    }
}

// file: Keyboard.java
/** The questions that the game asks. */
class Keyboard {
    private final Scanner scanner = new Scanner(System.in);

    /** Shows a prompt, and returns the line that is typed. */
    public String ask(String prompt) {
        System.out.print(prompt);
        return scanner.nextLine().strip();
    }

    /** Asks until the answer is from 2 to the most that is allowed. */
    public int askNumber(String question, int most) {
        int number = 0;
        while (number < 2 || number > most) {
            String typed = ask(question + ", from 2 to " + most + "? ");
            number = typed.matches("[0-9]{1,2}") ? Integer.parseInt(typed) : 0;
        }
        return number;
    }

    /** Asks until the word has that many letters, without showing it. */
    public String askSecret(String setter, int length) {
        String prompt = setter + ", type a word of " + length + " letters: ";
        String word = "";
        while (word.length() != length || !word.matches("[A-Za-z]+")) {
            // Only a real terminal can hide typing. An IDE may have none.
            // Java 22 to 24 would claim to have one anyway, but for this setting.
            System.setProperty("jdk.console", "java.base");
            Console console = System.console();
            if (console != null) {
                char[] typed = console.readPassword("%s", prompt);
                if (typed == null) {
                    throw new NoSuchElementException("No line found");
                }
                word = new String(typed).strip();
            } else {
                word = ask(prompt);
            }
        }
        return word.toUpperCase(Locale.ROOT);
    }
}
