package lab5;

import java.util.Scanner;

public class ElevatorDriver {
    public static void main(String[] args) {
        Elevator elevator = new Elevator();
        Scanner sc = new Scanner(System.in);
        while (true) {
            System.out.println("S - Select floor\nF - Fire alarm\nQ - Quit");
            String choice = sc.nextLine().trim();
            try {
                if (choice.equalsIgnoreCase("s")) {
                    elevator.selectFloor();
                } else if (choice.equalsIgnoreCase("f")) {
                    elevator.fireAlarm();
                } else if (choice.equalsIgnoreCase("q")) {
                    System.out.println("Program terminated.");
                    System.exit(0);
                } else {
                    throw new Exception("Unknown option");
                }
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
