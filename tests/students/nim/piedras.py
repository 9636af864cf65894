def pedir_entero(mensaje, minimo, maximo=None):
    while True:
        try:
            n = int(input(mensaje))
        except ValueError as error:
            print("Error:", error)
            continue
        if n >= minimo and (maximo is None or n <= maximo):
            return n
        print("Valor no válido.")


def partida():
    piedras = pedir_entero("Número de piedras: ", 1)
    turno_jugador = True
    while piedras > 0:
        if turno_jugador:
            piedras -= pedir_entero("¿Cuántas quitas (1 o 2)? ", 1, min(2, piedras))
        else:
            print("Juega el ordenador...")
            piedras -= 2 if piedras % 3 == 0 else 1
        print("Quedan", piedras)
        turno_jugador = not turno_jugador
    if turno_jugador:
        print("¡Enhorabuena, has ganado!")
    else:
        print("Lo siento, has perdido.")


partida()
while input("¿Otra partida? (y/n) ").strip().lower() in ["y", "yes"]:
    partida()
print("Hasta luego")
