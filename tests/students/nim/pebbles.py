# Lab 4 - Nim


def draw(pile):
    print()
    print("  " + "o " * pile)
    print()


print("*** PEBBLES ***")
print("We take turns picking up 1 or 2 pebbles.")
print("If you pick up the last one, you lose. Otherwise you win!")

again = "y"
while again in ("y", "yes"):
    pile = int(input("How many pebbles should we start with? "))
    while pile <= 0:
        pile = int(input("It has to be more than 0. How many? "))

    while True:
        draw(pile)
        take = int(input("Pick up how many? "))
        while take not in (1, 2) or take > pile:
            take = int(input("Nope. Pick up how many? "))
        pile -= take
        if pile == 0:
            print("That was the last pebble, so I win!")
            break
        draw(pile)
        if pile % 3 == 0:
            print("I pick up two.")
            pile -= 2
        else:
            print("I pick up one.")
            pile -= 1
        if pile == 0:
            print("Oh no, I got the last pebble. You win!")
            break

    again = input("Another go? ").lower()
