def move(a, b):
    for level in range(a + 1, b + 1):
        print("going up, now at level", level)
    for level in range(a - 1, b, -1):
        print("going down, now at level", level)
    print("*bing*")
    return b


position = 1
command = None
while command != "q":
    print("--- panel ---\ns: select level\nf: fire\nq: quit")
    command = input("button: ").lower()
    if command == "s":
        level = int(input("level: "))
        if level > 100 or level < 1:
            print("error, invalid level")
        else:
            position = move(position, level)
    if command == "f":
        print("danger danger, evacuate")
        position = move(position, 1)
print("panel off")
