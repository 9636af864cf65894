# Ödev 5: matris döndürme
import math


def yazdir(matris):
    en_buyuk = max(max(satir) for satir in matris)
    basamak = int(math.log10(en_buyuk)) + 1
    for satir in matris:
        print(", ".join(str(sayi).rjust(basamak) for sayi in satir))


boyut = int(input("Satır sayısını giriniz: "))
matris = []
for i in range(boyut):
    satir = input(str(i + 1) + ". satır: ").split()
    matris.append([int(sayi) for sayi in satir])

yeni = [[0] * boyut for _ in range(boyut)]
for i in range(boyut):
    for j in range(boyut):
        yeni[boyut - 1 - j][i] = matris[i][j]

print("--- İlk hali ---")
yazdir(matris)
print("--- Saat yönünde 90 derece dönmüş hali ---")
yazdir(yeni)
