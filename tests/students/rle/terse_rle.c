#include <math.h>
#include <stdio.h>
#include <string.h>

int main()
{
    char in[2048], out[4096];
    int k = 0;

    printf(">> ");
    fgets(in, sizeof in, stdin);

    for (int i = 0; in[i] != '\n' && in[i] != '\0';) {
        int j = i;
        while (in[j] == in[i])
            j++;
        k += sprintf(&out[k], "%c%d", in[i], j - i);
        i = j;
    }
    out[k] = '\0';

    int a = strlen(in) * 8;
    int b = strlen(out) * 8;
    printf("rle=%s, in=%db, out=%db, saved=%.2lf%%\n", out, a, b, fabs(1.0 - (double)b / a) * 100);
    return 0;
}
