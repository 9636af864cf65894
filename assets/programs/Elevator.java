// An elevator in a building of 100 floors.
//
// Name: ____________________    Date: ____________

import java.util.Locale;
import java.util.Scanner;

// file: ElevatorDriver.java
/** The menu, which loops until q is typed. */
class ElevatorDriver {
    private final Scanner keyboard = new Scanner(System.in);

    /** Starts the menu. */
    public static void main(String[] args) {
        new ElevatorDriver().run();
    }

    /** Obeys each command. */
    public void run() {
        Elevator elevator = new Elevator(keyboard); // step: start
        String command = askCommand(); // step: read
        while (!command.equals("q")) { // step: running
            if (command.equals("s")) { // step: select
                elevator.selectFloor();
            } else if (command.equals("f")) { // step: fire
                elevator.fireAlarm(); // step: call_alarm
            } else {
                System.out.println("Invalid selection."); // step: other
            }
            command = askCommand(); // step: next
        }
        System.out.println("Goodbye."); // step: stop
    }

    /** Shows the menu, and returns the answer in small letters. */
    private String askCommand() {
        System.out.print("(s)elect a floor, (f)ire alarm, (q)uit: ");
        return keyboard.nextLine().strip().toLowerCase(Locale.ROOT);
    }
}

// file: Elevator.java
/** The car, which starts on floor 1. */
public class Elevator {
    private static final int TOP_FLOOR = 100;

    private final Scanner keyboard;
    private int floor = 1;

    /** Shares the menu's Scanner, because a second one could lose input. */
    public Elevator(Scanner keyboard) {
        this.keyboard = keyboard;
    }

    /** Asks for a floor, and goes there if it exists. */
    public void selectFloor() {
        int target = askFloor(); // step: ask
        goTo(target); // step: call_select
    }

    /** Warns of the danger, and goes to floor 1. */
    public void fireAlarm() { // step: fire_alarm
        System.out.println("Danger! You must exit the building now!"); // step: danger
        if (floor > 1) { // step: above
            goTo(1); // step: call_down
        }
    } // step: alarmed

    /** Travels to a floor, and names each one that it reaches. */
    public void goTo(int target) { // step: select_floor
        if (target < 1 || target > TOP_FLOOR) { // step: outside
            // step: refuse
            System.out.println("Invalid floor selection - must be between 1 and 100.");
        } else if (target == floor) { // step: same
            // step: already
            System.out.println("You are already on floor " + floor + ".");
        } else {
            String way = target > floor ? "up" : "down"; // step: going
            System.out.print("Going " + way); // step: going
            while (floor != target) { // step: travel
                floor += target > floor ? 1 : -1; // step: move
                System.out.print(".." + floor); // step: move
            }
            System.out.println("..Ding!"); // step: ding
        }
    } // step: selected

    /** Asks for a floor. Anything but digits counts as 0. */
    private int askFloor() {
        System.out.print("Which floor? ");
        String typed = keyboard.nextLine().strip();
        return typed.matches("[0-9]{1,9}") ? Integer.parseInt(typed) : 0;
    }
}
