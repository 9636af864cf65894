def number(prompt):
    try:
        return int(input(prompt))
    except ValueError:
        return 0


print("Ahoy! Grab the last pebble and ye lose.")
while True:
    pile = number("How many pebbles in the chest? ")
    while pile < 1:
        pile = number("Arr, more than none! How many? ")
    yours = True
    while pile:
        print("Chest: " + "o" * pile + f" ({pile})")
        if yours:
            take = number("Grab 1 or 2? ")
            while take not in (1, 2) or take > pile:
                take = number("Against the code! Grab again: ")
        else:
            take = 2 if pile % 3 == 0 else 1
            print(f"I be grabbin' {take}.")
        pile -= take
        yours = not yours
    print(
        "I took the last one. Ye win, matey!"
        if yours
        else "Ye took the last one. I win, matey!"
    )
    if input("Another voyage (y/n)? ").lower() not in ("y", "yes"):
        break
print("Fair winds.")
