# Lab 4 - run length encoding
from itertools import groupby

BITS = 8


def encode(text):
    return "".join(letter + str(len(list(run))) for letter, run in groupby(text))


text = input("Text to compress (A-Z only) > ").strip()
while not (text.isalpha() and text.isupper()):
    text = input("Capital letters only, try again > ").strip()

code = encode(text)
width = max(len(text), len(code), 6)
rule = "+--------+-" + "-" * width + "-+-------+-------+"

print()
print(rule)
print(f"|        | {'String':<{width}} | Chars |  Bits |")
print(rule)
for label, s in (("Before", text), ("After", code)):
    print(f"| {label:<6} | {s:<{width}} | {len(s):>5} | {len(s) * BITS:>5} |")
print(rule)
print(f"Space saved: {1 - len(code) / len(text):.1%}")
