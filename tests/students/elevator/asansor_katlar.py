kat = 1
secim = ""
while secim != "q":
    print("\n╔═══ ASANSÖR ═══╗")
    print(" s → kat seç\n f → yangın alarmı\n q → çıkış")
    secim = input("Seçiminiz: ")
    hedef = kat
    if secim == "s":
        istek = int(input("Kaçıncı kat? "))
        if istek < 1 or istek > 100:
            print("Hata: kat 1 ile 100 arasında olmalı.")
        else:
            hedef = istek
    elif secim == "f":
        print("TEHLİKE! Yangın var, 1. kata iniliyor.")
        hedef = 1
    while kat != hedef:
        if hedef > kat:
            kat += 1
            print(f"▲ {kat}. kat")
        else:
            kat -= 1
            print(f"▼ {kat}. kat")
print("İyi günler.")
