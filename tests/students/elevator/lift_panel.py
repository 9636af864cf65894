class Lift:
    def __init__(self):
        self.floor = 1

    def go(self, target):
        step = 1 if target > self.floor else -1
        for floor in range(self.floor + step, target + step, step):
            print(f"   [ {floor:03d} ]")
        self.floor = target
        print("   <| doors open |>")

    def select_floor(self):
        try:
            target = int(input("Floor: "))
            if not 1 <= target <= 100:
                raise ValueError("floor must be from 1 to 100")
        except ValueError as e:
            print("Oops:", e)
        else:
            self.go(target)


lift = Lift()
while True:
    print("+----------------------+")
    print(f"| Current floor: {lift.floor:<5} |")
    print("| 1. Select floor (s)  |")
    print("| 2. Fire alarm   (f)  |")
    print("| 3. Quit         (q)  |")
    print("+----------------------+")
    key = input("Press a letter: ").strip().lower()
    if key == "s":
        lift.select_floor()
    elif key == "f":
        print("!!! DANGER - LEAVE THE BUILDING !!!")
        lift.go(1)
    elif key == "q":
        break
    else:
        print("No such button")
