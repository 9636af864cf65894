print("*** COMPRESOR RLE ***")
cadena = input("Escribe la cadena: ")
veces = {}
for letra in cadena:
    if letra in veces:
        veces[letra] += 1
    else:
        veces[letra] = 1
salida = ""
for letra, cuenta in veces.items():
    salida += letra + str(cuenta)
bits1 = len(cadena) * 8
bits2 = len(salida) * 8
print("Cadena comprimida:", salida)
print("Tamaño original:", bits1, "bits")
print("Tamaño final:", bits2, "bits")
print(f"Porcentaje de compresión: {(1 - bits2 / bits1) * 100:.2f} %")
