ancora = "y"
while ancora.lower() in ("y", "yes"):
    sassi = int(input("Con quanti sassi giochiamo? "))
    while sassi <= 0:
        sassi = int(input("Serve un numero positivo: "))
    while sassi > 0:
        presi = int(input("Quanti ne prendi (1 o 2)? "))
        while presi < 1 or presi > sassi:
            presi = int(input("Mossa non valida, riprova: "))
        sassi -= presi
        print("Sassi rimasti:", sassi)
        if sassi == 0:
            print("Ha vinto il computer.")
            break
        pc = 2 if sassi % 3 == 0 else 1
        sassi -= pc
        print("Il computer ne prende", pc)
        print("Sassi rimasti:", sassi)
        if sassi == 0:
            print("Hai vinto tu!")
    ancora = input("Un'altra partita? [y/n] ")
print("Ciao!")
