# Задача 7. Поворот матрицы
n = int(input("n = "))
print("Вводите строки, числа через пробел")
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

b = []
for j in range(n):
    stroka = []
    for i in range(n - 1, -1, -1):
        stroka.append(a[i][j])
    b.append(stroka)

print("До поворота:", a)
print("После поворота на 90°:", b)
