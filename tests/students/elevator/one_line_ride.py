def ride(start, end):
    step = 1 if end > start else -1
    stops = [str(f) for f in range(start + step, end + step, step)]
    if stops:
        print("Whoosh: " + "...".join(stops) + "...ding!")
    else:
        print("No need to move.")
    return end


here = 1
while True:
    key = input(f"[floor {here}] (s)elect / (f)ire / (q)uit: ").strip().lower()
    if key == "q":
        break
    if key == "s":
        want = int(input("Where to, 1-100? "))
        if 1 <= want <= 100:
            here = ride(here, want)
        else:
            print(f"Oops, this building has no floor {want}.")
    elif key == "f":
        print("DANGER! Fire in the building!")
        here = ride(here, 1)
print("Mind the doors.")
