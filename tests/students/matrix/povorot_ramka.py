def show(m):
    line = "+" + "------+" * len(m)
    print(line)
    for r in m:
        print("|" + "|".join(f"{x:^6}" for x in r) + "|")
        print(line)


n = int(input("Количество строк: "))
a = []
for i in range(n):
    a.append(list(map(int, input(f"Строка №{i + 1}: ").split())))
print("\nИсходная матрица")
show(a)
b = [[a[n - 1 - j][i] for j in range(n)] for i in range(n)]
print("После поворота на 90° по часовой стрелке")
show(b)
