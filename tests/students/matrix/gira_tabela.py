def mostrar(m):
    for linha in m:
        for x in linha:
            print(x, end="\t")
        print()


n = int(input("Quantas linhas tem a matriz? "))
m = []
for i in range(n):
    m.append([int(x) for x in input(f"Digite a {i + 1}ª linha: ").split()])
g = []
for i in range(n):
    g.append([m[j][n - 1 - i] for j in range(n)])
print("\n--- ANTES ---")
mostrar(m)
print("--- DEPOIS (90 graus, sentido horário) ---")
mostrar(g)
