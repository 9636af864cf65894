lantai = 1


def jalan(tujuan):
    global lantai
    arah = 1 if tujuan > lantai else -1
    while True:
        lantai += arah
        print("Lift berada di lantai", lantai)
        if lantai == tujuan:
            break
    print("Sudah sampai, pintu terbuka")


while True:
    print("PROGRAM LIFT GEDUNG 100 LANTAI")
    print("[s] Pilih lantai  [f] Alarm kebakaran  [q] Keluar")
    pilihan = input("Pilihan anda = ").lower()
    if pilihan == "s":
        tujuan = int(input("Lantai tujuan = "))
        if tujuan < 1 or tujuan > 100:
            print("Maaf, lantai tidak tersedia")
        else:
            jalan(tujuan)
    elif pilihan == "f":
        print("BAHAYA! Segera keluar dari gedung!")
        if lantai > 1:
            jalan(1)
    elif pilihan == "q":
        print("Program selesai")
        break
    else:
        print("Pilihan tidak dikenal")
