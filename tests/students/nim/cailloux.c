/* TP 2 : jeu de Nim */
#include <stdio.h>
#include <strings.h>

void afficher(int n)
{
    printf("Tas : ");
    for (int i = 0; i < n; i++)
        printf("|");
    printf(" (%d)\n", n);
}

int main(void)
{
    char rep[32];
    do {
        int tas, prise, joueur = 1;
        do {
            printf("Nombre de cailloux au départ : ");
            if (scanf("%d", &tas) != 1)
                return 1;
        } while (tas <= 0);

        while (tas > 0) {
            afficher(tas);
            if (joueur == 1) {
                do {
                    printf("À vous, 1 ou 2 ? ");
                    if (scanf("%d", &prise) != 1)
                        return 1;
                } while (prise < 1 || prise > 2 || prise > tas);
            } else {
                prise = (tas % 3 == 0) ? 2 : 1;
                printf("La machine en retire %d.\n", prise);
            }
            tas -= prise;
            joueur = 3 - joueur;
        }
        if (joueur == 1)
            printf("Bravo, c'est gagné !\n");
        else
            printf("Dommage, c'est perdu !\n");

        printf("On rejoue ? (y/n) ");
        if (scanf("%31s", rep) != 1)
            return 1;
    } while (strcasecmp(rep, "y") == 0 || strcasecmp(rep, "yes") == 0);
    return 0;
}
