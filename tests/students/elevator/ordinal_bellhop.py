def ordinal(n):
    if 11 <= n % 100 <= 13:
        return f"{n}th"
    return str(n) + {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")


class Lift:
    def __init__(self):
        self.floor = 1

    def go(self, target):
        print(f"Leaving the {ordinal(self.floor)} floor for the {ordinal(target)}.")
        while self.floor != target:
            self.floor += 1 if target > self.floor else -1
            print(f"   {ordinal(self.floor)} floor")
        print("Doors opening.")


lift = Lift()
while True:
    print("Grand Hotel lift: s picks a floor, f is the fire alarm, q leaves")
    choice = input("> ")
    if choice == "s":
        target = int(input("Which floor? "))
        if target in range(1, 101):
            lift.go(target)
        else:
            print("I'm afraid we only serve floors 1 to 100.")
    elif choice == "f":
        print("Danger! Please leave the hotel as soon as we stop.")
        lift.go(1)
    elif choice == "q":
        break
