import re

BITS = 8


def main():
    raw = input("zipper> ").strip()
    pieces = [
        m.group(1) + str(len(m.group(0))) for m in re.finditer(r"([A-Z])\1*", raw)
    ]
    zipped = "".join(pieces)
    old, new = len(raw) * BITS, len(zipped) * BITS
    percent = new / old * 100
    print(f"result={zipped}")
    print(f"in={old} bits; out={new} bits")
    print(f"compressed by {percent:.2f}%")


main()
