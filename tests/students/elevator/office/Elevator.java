import java.util.Scanner;

public class Elevator {
	private int currentFloor = 1;

	public void selectFloor() {
		Scanner floorInput = new Scanner(System.in);
		System.out.print("Enter floor #: ");
		int newFloor = floorInput.nextInt();
		if (newFloor > 100 || newFloor < 1) {
			System.out.println("**Not a valid floor**");
			return;
		}
		for (int i = currentFloor + 1; i <= newFloor; i++)
			System.out.println("..." + i);
		for (int i = currentFloor - 1; i >= newFloor; i--)
			System.out.println("..." + i);
		currentFloor = newFloor;
		System.out.println("*ding*");
	}

	public void fireAlarm() {
		System.out.println("**Danger** Please evacuate the office");
		for (int i = currentFloor - 1; i >= 1; i--)
			System.out.println("..." + i);
		System.out.println("*ding*");
	}
}
