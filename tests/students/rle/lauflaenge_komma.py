print("Aufgabe 3: Lauflängenkodierung")
text = input("Bitte Großbuchstaben eingeben: ")
code = ""
i = 0
while i < len(text):
    j = i
    while j < len(text) and text[j] == text[i]:
        j += 1
    code += text[i] + str(j - i)
    i = j

ein = len(text) * 8
aus = len(code) * 8
rate = f"{(1 - aus / ein) * 100:.2f}".replace(".", ",")
print(f"Kodiert lautet der Text „{code}“.")
print(f"Aus {ein} Bit wurden {aus} Bit, die Kompression beträgt also {rate} %.")
