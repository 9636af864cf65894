def get_pile():
    text = input("Pile size > ")
    while not text.isdigit() or int(text) == 0:
        print(f"'{text}' is not a positive whole number")
        text = input("Pile size > ")
    return int(text)


def get_move(stones):
    allowed = ["1"] if stones == 1 else ["1", "2"]
    while True:
        text = input(f"[{stones} left] take {' or '.join(allowed)} > ")
        if text in allowed:
            return int(text)
        print("Illegal move")


def main():
    wins = {"Player": 0, "CPU": 0}
    game = 0
    while True:
        game += 1
        print(f"========== GAME {game} ==========")
        stones = get_pile()
        current, other = "Player", "CPU"
        while stones:
            if current == "Player":
                move = get_move(stones)
            else:
                move = 2 if stones % 3 == 0 else 1
            print(f"{current:>8}: {stones} - {move} = {stones - move}")
            stones -= move
            current, other = other, current
        wins[current] += 1
        print("Winner:", current)
        print(f"Player wins: {wins['Player']} | CPU wins: {wins['CPU']}")
        if input("Rematch? [y/N] > ").upper() not in ("Y", "YES"):
            break
    print(f"You won {wins['Player']} of {game} game(s).")


if __name__ == "__main__":
    main()
