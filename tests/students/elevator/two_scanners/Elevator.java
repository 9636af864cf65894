import java.util.Scanner;

public class Elevator {
    private int floor = 1;
    private Scanner scan = new Scanner(System.in);

    public void selectFloor() {
        System.out.print("Which floor do you need? ==> ");
        int wanted = scan.nextInt();
        if (wanted < 1 || wanted > 100) {
            System.out.println("Sorry, this building only has floors 1-100.");
        } else {
            ride(wanted);
        }
    }

    public void fireAlarm() {
        System.out.println("DANGER! Fire reported, everybody out!");
        ride(1);
    }

    private void ride(int wanted) {
        if (wanted == floor) {
            System.out.println("We are on floor " + floor + " already.");
            return;
        }
        System.out.print(wanted > floor ? "Heading up.." : "Heading down..");
        while (floor != wanted) {
            floor += wanted > floor ? 1 : -1;
            System.out.print(floor + "..");
        }
        System.out.println("Bing!");
    }
}
