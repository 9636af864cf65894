"""An elevator in a building of 100 floors.

Name: ____________________    Date: ____________
"""

import re


# file: elevator.py
class Elevator:
    """The car, which starts on floor 1."""

    TOP_FLOOR = 100

    def __init__(self) -> None:
        self.floor = 1

    def select_floor(self) -> None:
        """Asks for a floor, and goes there if it exists."""
        target = self.ask_floor()  # step: ask
        self.go_to(target)  # step: call_select

    def fire_alarm(self) -> None:  # step: fire_alarm alarmed
        """Warns of the danger, and goes to floor 1."""
        print("Danger! You must exit the building now!")  # step: danger
        if self.floor > 1:  # step: above
            self.go_to(1)  # step: call_down

    def go_to(self, target: int) -> None:  # step: select_floor selected
        """Travels to a floor, and names each one that it reaches."""
        if target < 1 or target > self.TOP_FLOOR:  # step: outside
            # step: refuse
            print("Invalid floor selection - must be between 1 and 100.")
        elif target == self.floor:  # step: same
            print(f"You are already on floor {self.floor}.")  # step: already
        else:
            way = "up" if target > self.floor else "down"  # step: going
            print("Going", way, end="")  # step: going
            while self.floor != target:  # step: travel
                self.floor += 1 if target > self.floor else -1  # step: move
                print(f"..{self.floor}", end="")  # step: move
            print("..Ding!")  # step: ding

    def ask_floor(self) -> int:
        """Asks for a floor. Anything but digits counts as 0."""
        typed = input("Which floor? ").strip()
        return int(typed) if re.fullmatch("[0-9]{1,9}", typed) else 0


# file: elevator_driver.py
# project: from elevator import Elevator
class ElevatorDriver:
    """The menu, which loops until q is typed."""

    def run(self) -> None:
        """Obeys each command."""
        elevator = Elevator()  # step: start
        command = self.ask_command()  # step: read
        while command != "q":  # step: running
            if command == "s":  # step: select
                elevator.select_floor()
            elif command == "f":  # step: fire
                elevator.fire_alarm()  # step: call_alarm
            else:
                print("Invalid selection.")  # step: other
            command = self.ask_command()  # step: next
        print("Goodbye.")  # step: stop

    def ask_command(self) -> str:
        """Shows the menu, and returns the answer in small letters."""
        return input("(s)elect a floor, (f)ire alarm, (q)uit: ").strip().lower()


if __name__ == "__main__":
    ElevatorDriver().run()
