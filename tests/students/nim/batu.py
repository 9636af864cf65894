def main():
    batu = int(input("Masukkan jumlah batu : "))
    while batu <= 0:
        print("Jumlah batu harus positif!")
        batu = int(input("Masukkan jumlah batu : "))

    giliran = 0
    while batu > 0:
        print("-" * 25)
        print("Sisa batu :", batu)
        if giliran % 2 == 0:
            ambil = int(input("Ambil berapa batu (1/2) : "))
            if ambil in (1, 2) and ambil <= batu:
                batu -= ambil
            else:
                print("Input salah, coba lagi!")
        else:
            ambil = 2 if batu % 3 == 0 else 1
            print("Komputer mengambil", ambil, "batu")
            batu -= ambil
        giliran += 1

    if giliran % 2 == 0:
        print("Selamat, kamu menang!")
    else:
        print("Komputer menang!")


ulang = "y"
while ulang.lower() in ("y", "yes"):
    main()
    ulang = input("Main lagi? (y/n) : ")
print("Terima kasih")
