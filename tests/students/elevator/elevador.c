#include <stdio.h>

int andar = 1;

void viajar(int destino) {
    int distancia = destino > andar ? destino - andar : andar - destino;
    while (andar != destino) {
        if (andar < destino) andar++;
        else andar--;
        printf("-> %d ", andar);
    }
    printf("\nChegamos! Andares percorridos: %d\n", distancia);
}

int main() {
    char op;
    int destino;
    do {
        printf("\nDigite s (escolher andar), f (incendio) ou q (sair): ");
        if (scanf(" %c", &op) != 1) break;
        switch (op) {
        case 's': case 'S':
            printf("Andar desejado: ");
            if (scanf("%d", &destino) != 1 || destino < 1 || destino > 100)
                printf("Andar invalido! Use de 1 a 100.\n");
            else
                viajar(destino);
            break;
        case 'f': case 'F':
            printf("PERIGO! Abandone o predio!\n");
            viajar(1);
            break;
        case 'q': case 'Q':
            printf("Encerrando...\n");
            break;
        default:
            printf("Opcao invalida\n");
        }
    } while (op != 'q' && op != 'Q');
    return 0;
}
