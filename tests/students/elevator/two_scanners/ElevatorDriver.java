import java.util.Scanner;

public class ElevatorDriver {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Elevator car = new Elevator();
        char letter;
        do {
            System.out.print("\n[s]elect, [f]ire or [q]uit ==> ");
            letter = input.next().charAt(0);
            switch (letter) {
                case 's': car.selectFloor(); break;
                case 'f': car.fireAlarm(); break;
                case 'q': break;
                default: System.out.println("That is not on the menu.");
            }
        } while (letter != 'q');
    }
}
