"""Nim: take one stone or two. Whoever takes the last one loses.

Name: ____________________    Date: ____________
"""

import re

MOST_STONES = 1_000_000_000


class Nim:
    """A series of games against the computer."""

    def __init__(self) -> None:
        self.stones = 0
        self.turn = "You"
        self.typed = ""
        self.take = 0
        self.winner = ""
        self.again = ""
        self.your_wins = 0
        self.computer_wins = 0

    def play(self) -> None:
        """Plays games for as long as the player wants another."""
        print("Whoever takes the last stone loses.")  # step: start
        self.again = "y"  # step: begin
        while self.again in ("y", "yes"):  # step: playing
            self.play_game()
            # step: ask
            self.again = self.ask("Do you want to play again? ").lower()
        # step: tally
        print(f"Tally: You {self.your_wins}, Computer {self.computer_wins}")
        print("Goodbye.")  # step: stop

    def play_game(self) -> None:
        """Plays one game, in which the player moves first."""
        self.turn = "You"
        self.winner = ""
        while self.stones == 0:  # step: unset
            self.stones = self.ask_pile()  # step: size
        while self.stones > 0:  # step: more
            if self.turn == "You":  # step: yours
                # step: read
                self.take = self.ask_number(f"{self.stones} left. 1 or 2? ")
                if self.take in (1, 2) and self.take <= self.stones:  # step: valid
                    self.move(self.take)  # step: take
                else:
                    # step: refuse
                    print("A move is 1 or 2, and no more than are left.")
            # The computer leaves 1, 4, 7 and so on whenever it can.
            elif self.stones % 3 == 0:  # step: three
                self.move(2)  # step: two
            else:
                self.move(1)  # step: one
        self.announce_winner()  # step: winner

    def move(self, count: int) -> None:
        """Takes some stones, and passes the turn."""
        self.take = count
        self.stones -= count
        if self.turn == "You":
            print("You take", count)
            self.turn = "Computer"
        else:
            print("Computer takes", count)
            self.turn = "You"

    def announce_winner(self) -> None:
        """Says who has won, which is whoever is next, and counts the win."""
        self.winner = self.turn
        if self.winner == "You":
            print("You win")
            self.your_wins += 1
        else:
            print("Computer wins")
            self.computer_wins += 1

    def ask_pile(self) -> int:
        """Returns the size of a pile, or 0 if it is refused."""
        pile = self.ask_number("How many stones? ")
        if pile < 1 or pile > MOST_STONES:
            print(f"A pile has 1 to {MOST_STONES} stones.")
            return 0
        return pile

    def ask_number(self, prompt: str) -> int:
        """Asks for a number. Anything but digits counts as 0."""
        if re.fullmatch("[0-9]{1,10}", self.ask(prompt)):
            return int(self.typed)
        return 0

    def ask(self, prompt: str) -> str:
        """Shows a prompt, and returns the line that is typed."""
        self.typed = input(prompt).strip()
        return self.typed


if __name__ == "__main__":
    Nim().play()
