"""Hangman for two to four players, who take turns to set and to guess.

Name: ____________________    Date: ____________
"""

import getpass
import re
import sys
from pathlib import Path


# file: keyboard.py
class Keyboard:
    """The questions that the game asks."""

    def ask(self, prompt: str) -> str:
        """Shows a prompt, and returns the line that is typed."""
        return input(prompt).strip()

    def ask_number(self, question: str, most: int) -> int:
        """Asks until the answer is from 2 to the most that is allowed."""
        number = 0
        while number < 2 or number > most:
            typed = self.ask(f"{question}, from 2 to {most}? ")
            number = int(typed) if re.fullmatch("[0-9]{1,2}", typed) else 0
        return number

    def ask_secret(self, setter: str, length: int) -> str:
        """Asks until the word has that many letters, without showing it."""
        prompt = f"{setter}, type a word of {length} letters: "
        word = ""
        while len(word) != length or not re.fullmatch("[A-Za-z]+", word):
            # Only a real terminal can hide typing. An IDE may have none.
            if sys.stdin.isatty():
                word = getpass.getpass(prompt).strip()
            else:
                word = self.ask(prompt)
        return word.upper()


# file: round.py
# project: from keyboard import Keyboard
class Round:
    """One word, from when it is set until it is found or the guesser hangs."""

    PHRASE = "YOU WILL BE HANG"
    LIVES = 13

    def __init__(self, keyboard: Keyboard) -> None:
        self.keyboard = keyboard
        self.word = ""
        self.pattern = ""
        self.guess = ""
        self.tried: list[str] = []
        self.misses = 0
        self.phrase = ""
        self.winner = ""
        self.points = 0

    def play(self, setter: str, length: int) -> None:  # step: start
        """Plays the round, and leaves its winner and points."""
        self.word = self.keyboard.ask_secret(setter, length)  # step: hide
        self.pattern = "*" * length  # step: hide
        while "*" in self.pattern and self.misses < self.LIVES:  # step: open
            self.guess = self.ask_guess()  # step: read
            if self.guess not in self.tried:  # step: fresh
                self.tried.append(self.guess)
                if self.fits():  # step: hit
                    self.reveal()  # step: reveal
                else:
                    self.miss()  # step: miss
        if self.pattern == self.word:  # step: found
            self.finish("guesser")  # step: guesser
        else:
            self.finish("setter")  # step: setter
        print("The word was", self.word)  # step: stop

    def ask_guess(self) -> str:
        """Shows the pattern, and asks until a letter or a word is typed."""
        typed = ""
        while not re.fullmatch("[A-Za-z]+", typed):
            typed = self.keyboard.ask(f"{self.pattern} Your guess: ")
        return typed.upper()

    def fits(self) -> bool:
        """Whether the guess is one of the letters, or the whole word."""
        if len(self.guess) == 1:
            return self.guess in self.word
        return self.guess == self.word

    def reveal(self) -> None:
        """Shows every place where a guessed letter stands."""
        shown = ""
        for i in range(len(self.word)):
            is_guessed = self.word[i] in self.guess
            shown += self.word[i] if is_guessed else self.pattern[i]
        self.pattern = shown

    def miss(self) -> None:
        """Shows the next letter of the phrase. Its spaces come free."""
        self.misses += 1
        end = len(self.phrase) + 1
        if self.PHRASE[end - 1] == " ":
            end += 1
        self.phrase = self.PHRASE[:end]
        print(self.phrase)

    def finish(self, side: str) -> None:
        """Gives one side a point for each letter."""
        self.pattern = self.word
        self.winner = side
        self.points = len(self.word)


# file: scores.py
class Scores:
    """The statistics of everyone who has ever played, which a file keeps."""

    FILE = Path("hangman-scores.txt")

    def add(self, name: str, wins: int, points: int) -> None:
        """Adds a round to a player's line: rounds, wins, points and name."""
        try:
            table = self.load()
            old = table.get(name, [0, 0, 0])
            table[name] = [old[0] + 1, old[1] + wins, old[2] + points]
            lines = ""
            for player in sorted(table):
                row = table[player]
                lines += f"{row[0]} {row[1]} {row[2]} {player}\n"
            self.FILE.write_text(lines, "utf-8")
        except (OSError, ValueError):
            print(f"Cannot save the statistics in {self.FILE}.")

    def load(self) -> dict[str, list[int]]:
        """Reads the file, if there is one."""
        table = {}
        if self.FILE.exists():
            for line in self.FILE.read_text("utf-8").splitlines():
                rounds, wins, points, name = line.split(" ", 3)
                table[name] = [int(rounds), int(wins), int(points)]
        return table


# file: hangman.py
# project: from keyboard import Keyboard
# project: from round import Round
# project: from scores import Scores
class Hangman:
    """A match: its players, their turns and their totals."""

    def __init__(self) -> None:
        self.keyboard = Keyboard()
        self.scores = Scores()
        self.names: list[str] = []
        self.totals: list[int] = []

    def play(self) -> None:
        """Plays rounds for as long as the players want another."""
        self.ask_names()
        n = len(self.names)
        rounds = 0
        again = "y"
        while again in ("y", "yes"):
            # In each lap, everyone sets once and guesses once.
            setter = rounds % n
            guesser = (setter + 1 + (rounds // n) % (n - 1)) % n
            self.play_round(setter, guesser)
            rounds += 1
            again = self.keyboard.ask("Another round? ").lower()
        self.announce_winner()

    def ask_names(self) -> None:
        """Asks who is playing. A blank name becomes P1 to P4."""
        count = self.keyboard.ask_number("How many players", 4)
        while len(self.names) < count:
            usual = f"P{len(self.names) + 1}"
            name = self.keyboard.ask(f"Name of {usual}: ") or usual
            if name.lower() in [other.lower() for other in self.names]:
                print("Names must differ.")
            else:
                self.names.append(name)
                self.totals.append(0)

    def play_round(self, setter: int, guesser: int) -> None:
        """Plays a round between two seats, and shows the totals."""
        question = f"{self.names[guesser]}, how many letters"
        length = self.keyboard.ask_number(question, 30)
        game = Round(self.keyboard)
        game.play(self.names[setter], length)
        winner = guesser if game.winner == "guesser" else setter
        loser = setter + guesser - winner
        print(f"{self.names[winner]} scores {game.points}.")
        self.totals[winner] += game.points
        self.scores.add(self.names[winner], 1, game.points)
        self.scores.add(self.names[loser], 0, 0)
        for seat in range(len(self.names)):
            print(f"{self.names[seat]}: {self.totals[seat]}")

    def announce_winner(self) -> None:
        """Names whoever has the most points."""
        best = max(self.totals)
        leaders = []
        for seat in range(len(self.names)):
            if self.totals[seat] == best:
                leaders.append(self.names[seat])
        ending = "wins the match" if len(leaders) == 1 else "draw"
        print(f"{' and '.join(leaders)} {ending} with {best}.")


if __name__ == "__main__":
    Hangman().play()
