# Tugas 3 - Kompresi RLE
print("=" * 36)
print("PROGRAM KOMPRESI RLE".center(36))
print("=" * 36)
teks = input("Masukkan teks      : ")

daftar = []
for huruf in teks:
    if daftar and daftar[-1][0] == huruf:
        daftar[-1][1] += 1
    else:
        daftar.append([huruf, 1])

hasil = "".join(f"{huruf}{jumlah}" for huruf, jumlah in daftar)
awal = len(teks) * 8
akhir = len(daftar) * 16  # huruf + angka
persen = (1 - akhir / awal) * 100

print("Hasil kompresi     :", hasil)
print("Ukuran awal (bit)  :", awal)
print("Ukuran akhir (bit) :", akhir)
print("Persentase (%)     :", f"{persen:.2f}".replace(".", ","))
print("=" * 36)
