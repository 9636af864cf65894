def afficher(titre, m):
    print(titre)
    for i, ligne in enumerate(m, 1):
        print(f"  ligne {i} : " + " ; ".join(map(str, ligne)))


n = int(input("Nombre de lignes : "))
m = []
while len(m) < n:
    m.append([int(x) for x in input(f"Entrez {n} entiers : ").split()])
afficher(f"Matrice {n}x{n} de départ :", m)
for i in range(n):
    for j in range(i):
        m[i][j], m[j][i] = m[j][i], m[i][j]
for ligne in m:
    ligne.reverse()
afficher("Après un quart de tour horaire :", m)
print("Terminé !")
