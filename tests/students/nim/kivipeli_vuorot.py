def peli():
    kivet = 0
    while kivet <= 0:
        kivet = int(input("Montako kiveä? "))
    while True:
        otto = int(input(f"Kiviä on {kivet}. Otatko 1 vai 2? "))
        if otto < 1 or otto > min(2, kivet):
            print("Ei käy.")
            continue
        kivet -= otto
        if kivet == 0:
            return "tietokone"
        kone = 2 if kivet % 3 == 0 else 1
        print(f"Kiviä on {kivet}. Tietokone ottaa {kone}.")
        kivet -= kone
        if kivet == 0:
            return "pelaaja"


vastaus = "y"
while vastaus in ("y", "yes"):
    print("Voittaja:", peli())
    vastaus = input("Uusi peli? (y = kyllä) ").lower()
