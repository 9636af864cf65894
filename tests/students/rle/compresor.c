/* Practica 6: compresion RLE */
#include <stdio.h>
#include <string.h>

#define MAX 5000

int main(void)
{
    char cadena[MAX], salida[2 * MAX];
    int i, largo, pos = 0, veces = 1;
    float porcentaje;

    printf("\t\tCOMPRESOR RLE v1.0\n\n");
    printf("Introduzca la cadena (máx. %d letras): ", MAX - 1);
    scanf("%4999s", cadena);
    largo = strlen(cadena);

    for (i = 0; i < largo; i++) {
        if (cadena[i] < 'A' || cadena[i] > 'Z') {
            printf("¡ERROR! Solo se admiten mayúsculas\n");
            return 1;
        }
        if (cadena[i] == cadena[i + 1]) {
            veces++;
        } else {
            pos += sprintf(salida + pos, "%c%d", cadena[i], veces);
            veces = 1;
        }
    }
    porcentaje = (1 - (float)pos / largo) * 100;

    printf("\n1) Cadena comprimida:\t%s", salida);
    printf("\n2) Bits de entrada:\t%5d", largo * 8);
    printf("\n3) Bits de salida:\t%5d", pos * 8);
    printf("\n4) %% de compresión:\t%f", porcentaje);
    return 0;
}
