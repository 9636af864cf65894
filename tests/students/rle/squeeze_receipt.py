from itertools import groupby


def row(label, value):
    print("| " + label.ljust(18, ".") + str(value).rjust(24, ".") + " |")


word = input("Letters to squeeze (A-Z) >> ").strip()
packed = ""
for letter, run in groupby(word):
    packed += letter + str(len(list(run)))

before = 8 * len(word)
after = 8 * len(packed)
print()
print("+" + "-" * 44 + "+")
row("You typed", word)
row("Squeezed", packed)
row("Bits before", before)
row("Bits after", after)
row("Compression", "%.1f%%" % ((1 - after / before) * 100))
print("+" + "-" * 44 + "+")
