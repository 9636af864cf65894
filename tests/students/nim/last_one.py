playing = True
print("Welcome to Don't Take The Last One")
while playing:
    stones = int(input("Stones to begin with:\n"))
    if stones <= 0:
        print("Positive numbers only please")
        continue
    while stones > 0:
        print("Stones on the table:", stones)
        if stones % 3 == 0:
            comp = 2
        else:
            comp = 1
        user = int(input("Do you want 1 stone or 2 stones?\n"))
        while user < 1 or user > 2 or user > stones:
            user = int(input("You can't do that, choose again:\n"))
        stones = stones - user
        if stones == 0:
            print("You took the last stone. YOU LOSE")
        else:
            comp = min(comp, stones)
            stones = stones - comp
            print("You took", user, "and the computer took", comp)
            if stones == 0:
                print("The computer took the last stone. YOU WIN")
    playing = input("Play again?\n").lower() in ["y", "yes"]
print("Thanks for playing")
