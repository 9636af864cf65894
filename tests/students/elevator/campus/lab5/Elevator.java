package lab5;

import java.util.Scanner;

public class Elevator {
    private int current = 1;

    public void selectFloor() throws Exception {
        Scanner sc = new Scanner(System.in);
        System.out.println("Type a floor number between 1 and 100:");
        int target = Integer.parseInt(sc.nextLine().trim());
        if (target < 1 || target > 100) {
            throw new Exception("Floor " + target + " does not exist");
        }
        moveTo(target);
    }

    public void fireAlarm() {
        System.out.println("Danger: fire! Returning to floor 1. Call 911 once outside.");
        moveTo(1);
    }

    private void moveTo(int target) {
        System.out.println("Moving from " + current + " to " + target);
        while (current < target) {
            System.out.println("\tFloor " + ++current);
        }
        while (current > target) {
            System.out.println("\tFloor " + --current);
        }
        System.out.println("You have arrived at floor " + current + ".");
    }
}
