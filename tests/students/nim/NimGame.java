import java.util.InputMismatchException;
import java.util.Scanner;

public class NimGame {
    static Scanner keyboard = new Scanner(System.in);

    static int readNumber(String question) {
        while (true) {
            System.out.println(question);
            try {
                return keyboard.nextInt();
            } catch (InputMismatchException e) {
                System.out.println("Caught " + e);
                keyboard.nextLine();
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("RULES");
        System.out.println("1. You go first.");
        System.out.println("2. Remove 1 or 2 stones per turn.");
        System.out.println("3. The player who removes the last stone loses.");
        String answer;
        do {
            int stones;
            do {
                stones = readNumber("Please enter the starting number of stones:");
            } while (stones < 1);

            boolean humanTookLast = false;
            while (stones > 0) {
                int human = readNumber("There are " + stones + " stones. How many will you remove?");
                if (human < 1 || human > 2) {
                    System.out.println("You may only remove 1 or 2.");
                } else if (human > stones) {
                    System.out.println("There aren't that many stones!");
                } else {
                    stones -= human;
                    humanTookLast = stones == 0;
                    if (stones > 0) {
                        int computer = stones % 3 == 0 ? 2 : 1;
                        System.out.println("There are " + stones + " stones. The computer removes " + computer + ".");
                        stones -= computer;
                    }
                }
            }
            System.out.println(humanTookLast ? "The computer beats you!" : "You beat the computer!");
            System.out.println("Would you like to play again? (yes/no)");
            answer = keyboard.next();
        } while (answer.equalsIgnoreCase("y") || answer.equalsIgnoreCase("yes"));
    }
}
