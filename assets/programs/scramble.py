"""Word scramble: put the letters back in order.

To test it, give one of its words as an argument.

Name: ____________________    Date: ____________
"""

import random
import sys

# Each row has a word and its hint.
WORDS = [
    ["APPLE", "A round fruit with a core"],
    ["FRENCH", "The language of Paris"],
    ["COFFEE", "A hot drink made from roasted beans"],
    ["ROSE", "A flower with thorns"],
    ["SOFA", "A long, soft seat"],
    ["COAT", "You wear it outdoors to keep warm"],
]


class Scramble:
    """One puzzle."""

    def __init__(self, word: str, hint: str) -> None:
        self.word = word
        self.hint = hint
        self.letters: list[str] = []
        self.guess = ""
        self.hints = 0
        self.points = 0

    def play(self) -> None:
        """Takes guesses until the word is found, or the player quits."""
        print("Put the letters back in order.")  # step: start
        self.shuffle()
        # Chance can put every letter back where it was.
        while "".join(self.letters) == self.word:
            self.shuffle()
        print("The letters are", "".join(self.letters))  # step: show
        is_open = True
        while is_open:  # step: open
            # step: read
            self.guess = input("Your guess, or hint, or quit: ").strip().upper()
            if self.guess not in ("HINT", "QUIT"):  # step: guessed
                if self.guess == self.word:  # step: right
                    self.points = max(len(self.word) - self.hints, 1)  # step: score
                    print("Correct! Points:", self.points)  # step: score
                    is_open = False  # step: score
                else:
                    print("Wrong. Try again.")  # step: again
            elif self.guess == "HINT":  # step: asked
                self.hints += 1  # step: hint
                print("Hint:", self.hint)  # step: hint
            else:
                print("The word was", self.word)  # step: quit
                is_open = False  # step: quit
        print("Goodbye.")  # step: stop

    def shuffle(self) -> None:
        """Mixes the letters so that every order is equally likely (Fisher-Yates)."""
        self.letters = list(self.word)  # step: pick
        i = len(self.letters) - 1  # step: pick
        while i > 0:  # step: more
            j = random.randint(0, i)  # step: roll
            spare = self.letters[i]  # step: swap
            self.letters[i] = self.letters[j]  # step: swap
            self.letters[j] = spare  # step: swap
            i -= 1  # step: swap


def main() -> None:
    """Picks a word, and plays it."""
    row = random.choice(WORDS)
    for other in WORDS:
        if other[0] == sys.argv[-1].upper():
            row = other
    Scramble(row[0], row[1]).play()


if __name__ == "__main__":
    main()
