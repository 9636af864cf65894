#include <stdio.h>
#include <stdlib.h>

int move(int from, int to)
{
    int i;
    if (to > from) {
        printf("UP:");
        for (i = from + 1; i <= to; i++)
            printf(" %d", i);
    } else if (to < from) {
        printf("DOWN:");
        for (i = from - 1; i > to; i--)
            printf(" %d", i);
    }
    printf(" *beep*\n");
    return to;
}

int main(void)
{
    char line[64];
    int at = 1;
    while (1) {
        puts("Commands are s (select), f (fire), q (quit)");
        if (!fgets(line, sizeof line, stdin) || line[0] == 'q')
            return 0;
        if (line[0] == 's') {
            puts("Where to? (1-100)");
            if (!fgets(line, sizeof line, stdin))
                return 0;
            int to = atoi(line);
            if (to > 100)
                puts("ERROR no such floor");
            else
                at = move(at, to);
        } else if (line[0] == 'f') {
            puts("DANGER fire in the building");
            at = move(at, 1);
        } else {
            puts("ERROR no such command");
        }
    }
}
