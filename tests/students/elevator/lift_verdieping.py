def reis(van, naar):
    stap = 1 if naar > van else -1
    for v in range(van + stap, naar + stap, stap):
        print("Verdieping", v)


nu = 1
while True:
    print("s) verdieping kiezen   f) brandalarm   q) stoppen")
    keuze = input("Uw keuze: ")
    if keuze == "s":
        doel = int(input("Naar welke verdieping? "))
        if doel < 1 or doel > 100:
            print("Fout: die verdieping bestaat niet.")
        else:
            reis(nu, doel)
            nu = doel
    elif keuze == "f":
        print("GEVAAR! Er is brand!")
        reis(nu, 1)
    elif keuze == "q":
        print("Tot ziens.")
        break
