def play():
    heap = int(input("Kindly choose a number of stones: "))
    while heap < 1:
        heap = int(input("Sorry, it has to be positive: "))
    while True:
        mine = int(input(f"The heap holds {heap}. Would you like 1 or 2? "))
        while mine not in (1, 2) or mine > heap:
            mine = int(input("Sorry, that is not possible. How many? "))
        theirs = 2 if heap % 3 == 0 else 1
        heap -= mine
        if heap == 0:
            print("Bad luck, the computer has won.")
            return
        print(f"The heap holds {heap}. The computer removes {theirs}.")
        heap -= theirs
        if heap <= 0:
            print("Well played, you have won.")
            return


play()
while input("Shall we play again? ").lower() in ("y", "yes"):
    play()
print("Thank you for playing.")
