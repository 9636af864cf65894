import java.util.Scanner;

public class HotelLift {
    static final int BOTTOM = 1, TOP = 100;
    static int now = BOTTOM;

    static void run(int goal) {
        String path = "";
        while (now != goal) {
            now = now < goal ? now + 1 : now - 1;
            path += now + (now == goal ? "" : ", ");
        }
        System.out.println(path.isEmpty() ? "No need to move." : "Floors: " + path);
        System.out.println("Mind the doors.");
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to the hotel lift!");
        boolean done = false;
        while (!done) {
            System.out.println("What would you like to do? s: choose a floor / f: fire alarm / q: leave");
            String what = kb.next().toLowerCase();
            if (what.equals("s")) {
                System.out.println("Floor please?");
                int goal = kb.nextInt();
                if (goal >= BOTTOM && goal < TOP) {
                    run(goal);
                } else {
                    System.out.println("Invalid floor, we go from " + BOTTOM + " to " + TOP + ".");
                }
            } else if (what.equals("f")) {
                System.out.println("Danger! All guests must leave at once!");
                run(BOTTOM);
            } else if (what.equals("q")) {
                done = true;
            } else {
                System.out.println("I didn't understand that.");
            }
        }
        System.out.println("Enjoy your stay.");
    }
}
