score = {"HUMAN": 0, "CPU": 0}
game = 0
playing = True
while playing:
    game += 1
    print(f"======== GAME {game} ========")
    n = int(input("STONES? "))
    while n <= 0:
        print("?? MUST BE POSITIVE")
        n = int(input("STONES? "))
    who = "HUMAN"
    turn = 1
    while n > 0:
        if who == "HUMAN":
            t = int(input("TAKE? "))
            if t not in (1, 2) or t > n:
                print("?? ILLEGAL MOVE")
                continue
        else:
            t = 1 if n % 3 else 2
        print(f"#{turn:02d} {who:<5} takes {t} | {n} -> {n - t}")
        n -= t
        turn += 1
        who = "CPU" if who == "HUMAN" else "HUMAN"
    score[who] += 1
    print(f"WINNER: {who}   (HUMAN {score['HUMAN']} : {score['CPU']} CPU)")
    playing = input("AGAIN? ").upper() in ("Y", "YES")
