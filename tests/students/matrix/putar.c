// Praktikum 8 - array 2 dimensi
#include <stdio.h>

int n;

void cetak(char judul[], int m[10][10]) {
    printf("\n%s\n", judul);
    for (int b = 0; b < n; b++) {
        for (int k = 0; k < n; k++)
            printf("%d\t", m[b][k]);
        printf("\n");
    }
}

int main() {
    int A[10][10], T[10][10], R[10][10];

    printf("Ordo matriks : ");
    scanf("%d", &n);
    for (int b = 0; b < n; b++) {
        for (int k = 0; k < n; k++) {
            printf("A[%d][%d] = ", b, k);
            scanf("%d", &A[b][k]);
            T[k][b] = A[b][k];
        }
    }
    for (int b = 0; b < n; b++)
        for (int k = 0; k < n; k++)
            R[b][k] = T[b][n - 1 - k];

    cetak("Matriks sebelum diputar :", A);
    cetak("Langkah 1, transpose :", T);
    cetak("Langkah 2, hasil putar 90 derajat searah jarum jam :", R);
    printf("\nTerima kasih :)");
    return 0;
}
