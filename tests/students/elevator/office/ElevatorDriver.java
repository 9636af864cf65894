import java.util.Scanner;

public class ElevatorDriver {
	public static void main(String[] args) {
		Elevator myElevator = new Elevator();
		Scanner menuInput = new Scanner(System.in);
		String pick = "";
		while (!pick.equalsIgnoreCase("q")) {
			System.out.println("Menu: <s> floor  <f> alarm  <q> exit");
			System.out.print("Your pick: ");
			pick = menuInput.nextLine();
			if (pick.equalsIgnoreCase("s"))
				myElevator.selectFloor();
			else if (pick.equalsIgnoreCase("f"))
				myElevator.fireAlarm();
			else if (!pick.equalsIgnoreCase("q"))
				System.out.println("**Not a valid pick**");
		}
	}
}
