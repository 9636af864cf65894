#include <stdio.h>

void print_matrix(int n, int m[6][6])
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%5d", m[i][j]);
        printf("\n\n");
    }
}

int main(void)
{
    int n, m[6][6];

    printf("Enter N : ");
    scanf("%d", &n);
    printf("Enter %d X %d elements :\n", n, n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &m[i][j]);

    printf("\nTHE GIVEN MATRIX IS\n\n");
    print_matrix(n, m);

    /* move four cells at a time */
    int e = n - 1;
    for (int k = 0; k < e; k++) {
        int saved = m[0][k];
        m[0][k] = m[e - k][0];
        m[e - k][0] = m[e][e - k];
        m[e][e - k] = m[k][e];
        m[k][e] = saved;
    }

    printf("THE RESULTANT MATRIX IS\n\n");
    print_matrix(n, m);
    return 0;
}
