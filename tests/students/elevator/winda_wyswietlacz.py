def jedz(skad, dokad):
    while skad != dokad:
        skad += 1 if dokad > skad else -1
        print(f"[ {skad:03d} ]")
    print("Drzwi otwarte.")
    return skad


pietro = 1
while True:
    opcja = input("MENU: s - wybór piętra, f - pożar, q - koniec\n")
    if opcja == "q":
        print("Do widzenia")
        break
    elif opcja == "f":
        print("!!! NIEBEZPIECZEŃSTWO !!!")
        pietro = jedz(pietro, 1)
    elif opcja == "s":
        cel = int(input("Podaj piętro:\n"))
        if not 1 <= cel <= 100:
            print("Błąd, nie ma takiego piętra")
            continue
        pietro = jedz(pietro, cel)
    else:
        print("Nieznana opcja")
