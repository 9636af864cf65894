"""Run-length encoding of a line of letters: AAABCC becomes A3B1C2.

Run it with no argument to encode, or with "decode" to go the other way.

Name: ____________________    Date: ____________
"""

import sys
from decimal import ROUND_HALF_UP, Decimal

BITS_PER_CHARACTER = 8


def main() -> None:
    """Reads a line, and encodes or decodes it."""
    text = input("Text: ").strip()
    if "decode" in sys.argv:
        print("Decoded:", decode(text))
    elif not is_letters(text):
        print("Type one or more letters, and nothing else.")
    else:
        output = encode(text)
        print("Input :", with_size(text))
        print("Output:", with_size(output))
        print(f"Compression: {compression(text, output)}%")


def is_letters(text: str) -> bool:
    """Whether the text is all letters. A digit would be taken for a count."""
    return text.isascii() and text.isalpha()


def encode(text: str) -> str:
    """Writes each run as its letter and then its count."""
    output = ""  # step: start
    position = 0  # step: first
    character = text[position]  # step: first
    current = character  # step: first
    count = 1  # step: first
    while position + 1 < len(text):  # step: more
        position += 1  # step: read
        character = text[position]  # step: read
        if character == current:  # step: same
            count += 1  # step: count
        else:
            output += current + str(count)  # step: write
            current = character  # step: reset
            count = 1  # step: reset
    # The last run is still in hand.
    output += current + str(count)  # step: last
    return output  # step: stop


def decode(text: str) -> str:
    """Writes each letter as many times as its count says."""
    output = ""  # step: decode.start
    position = 0
    while position < len(text):  # step: decode.more
        character = text[position]  # step: decode.read
        digits = digits_at(text, position + 1)  # step: decode.read
        count = int(digits) if digits else 1  # step: decode.read
        position += 1 + len(digits)  # step: decode.read
        while count > 0:  # step: decode.left
            output += character  # step: decode.write
            count -= 1  # step: decode.lower
    return output  # step: decode.stop


def digits_at(text: str, start: int) -> str:
    """Returns the digits that stand together from a place in the text."""
    end = start
    while end < len(text) and text[end].isdecimal():
        end += 1
    return text[start:end]


def with_size(text: str) -> str:
    """Returns the text, followed by its size in bits."""
    bits = len(text) * BITS_PER_CHARACTER
    return f"{text} ({len(text)} x {BITS_PER_CHARACTER} bits = {bits} bits)"


def compression(text: str, output: str) -> Decimal:
    """Returns the percentage that is saved, to two decimals."""
    percentage = Decimal(len(text) - len(output)) * 100 / len(text)
    # Python's own round would make 3.125 into 3.12.
    return percentage.quantize(Decimal("0.01"), ROUND_HALF_UP)


if __name__ == "__main__":
    main()
