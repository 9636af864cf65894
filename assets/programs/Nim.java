// Nim: take one stone or two. Whoever takes the last one loses.
//
// Name: ____________________    Date: ____________

import java.util.Locale;
import java.util.Scanner;

/** A series of games against the computer. */
public class Nim {
    private static final long MOST_STONES = 1_000_000_000;

    private final Scanner keyboard = new Scanner(System.in);
    private long stones = 0;
    private String turn = "You";
    private String typed = "";
    private long take = 0;
    private String winner = "";
    private String again = "";
    private int yourWins = 0;
    private int computerWins = 0;

    /** Starts the series. */
    public static void main(String[] args) {
        new Nim().play();
    }

    /** Plays games for as long as the player wants another. */
    public void play() {
        System.out.println("Whoever takes the last stone loses."); // step: start
        again = "y"; // step: begin
        while (again.equals("y") || again.equals("yes")) { // step: playing
            playGame();
            // step: ask
            again = ask("Do you want to play again? ").toLowerCase(Locale.ROOT);
        }
        // step: tally
        System.out.println("Tally: You " + yourWins + ", Computer " + computerWins);
        System.out.println("Goodbye."); // step: stop
    }

    /** Plays one game, in which the player moves first. */
    private void playGame() {
        turn = "You";
        winner = "";
        while (stones == 0) { // step: unset
            stones = askPile(); // step: size
        }
        while (stones > 0) { // step: more
            if (turn.equals("You")) { // step: yours
                take = askNumber(stones + " left. 1 or 2? "); // step: read
                if ((take == 1 || take == 2) && take <= stones) { // step: valid
                    move(take); // step: take
                } else {
                    // step: refuse
                    System.out.println("A move is 1 or 2, and no more than are left.");
                }
            } else if (stones % 3 == 0) { // step: three
                // The computer leaves 1, 4, 7 and so on whenever it can.
                move(2); // step: two
            } else {
                move(1); // step: one
            }
        }
        announceWinner(); // step: winner
    }

    /** Takes some stones, and passes the turn. */
    private void move(long count) {
        take = count;
        stones -= count;
        if (turn.equals("You")) {
            System.out.println("You take " + count);
            turn = "Computer";
        } else {
            System.out.println("Computer takes " + count);
            turn = "You";
        }
    }

    /** Says who has won, which is whoever is next, and counts the win. */
    private void announceWinner() {
        winner = turn;
        if (winner.equals("You")) {
            System.out.println("You win");
            yourWins++;
        } else {
            System.out.println("Computer wins");
            computerWins++;
        }
    }

    /** Returns the size of a pile, or 0 if it is refused. */
    private long askPile() {
        long pile = askNumber("How many stones? ");
        if (pile < 1 || pile > MOST_STONES) {
            System.out.println("A pile has 1 to " + MOST_STONES + " stones.");
            return 0;
        }
        return pile;
    }

    /** Asks for a number. Anything but digits counts as 0. */
    private long askNumber(String prompt) {
        if (ask(prompt).matches("[0-9]{1,10}")) {
            // Ten digits may be too many for an int.
            return Long.parseLong(typed);
        }
        return 0;
    }

    /** Shows a prompt, and returns the line that is typed. */
    private String ask(String prompt) {
        System.out.print(prompt);
        typed = keyboard.nextLine().strip();
        return typed;
    }
}
