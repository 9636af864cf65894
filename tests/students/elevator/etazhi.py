def poezdka(otkuda, kuda):
    if kuda > otkuda:
        etazhi = list(range(otkuda + 1, kuda + 1))
    else:
        etazhi = list(range(otkuda - 1, kuda - 1, -1))
    if etazhi:
        print("Проезжаем этажи:", etazhi)
    print(f"Лифт на {kuda}-м этаже")
    return kuda


print("В доме 100 этажей. Лифт стоит на 1-м.")
print("Команды: s - выбрать этаж, f - пожарная тревога, q - выход")
etazh = 1
komanda = input("Команда (s/f/q): ")
while komanda != "q":
    if komanda == "s":
        nomer = int(input("Номер этажа: "))
        if 1 <= nomer <= 100:
            etazh = poezdka(etazh, nomer)
        else:
            print("Ошибка! Такого этажа нет")
    elif komanda == "f":
        print("Опасность! Пожар! Покиньте здание!")
        etazh = poezdka(etazh, 1)
    else:
        print("Неизвестная команда")
    komanda = input("Команда (s/f/q): ")
