#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main()
{
    char again[20] = "y";
    while (strcmp(again, "y") == 0 || strcmp(again, "yes") == 0) {
        int rocks = 0, pick, cpuMoves = 0, cpuTotal = 0, lost = 0;
        while (rocks <= 0) {
            printf("Enter rocks (1 or more)\n>> ");
            if (scanf("%d", &rocks) != 1) return 0;
        }
        while (rocks > 0) {
            printf("%d rock(s) remain. Take 1 or 2\n>> ", rocks);
            if (scanf("%d", &pick) != 1) return 0;
            if ((pick != 1 && pick != 2) || pick > rocks) {
                printf("Bad pick.\n");
                continue;
            }
            rocks -= pick;
            if (rocks == 0) {
                lost = 1;
                break;
            }
            pick = rocks % 3 ? 1 : 2;
            printf("CPU grabs %d\n", pick);
            rocks -= pick;
            cpuMoves++;
            cpuTotal += pick;
        }
        /* extra credit: stats */
        printf("CPU averaged %d per move\n", cpuTotal / cpuMoves);
        printf(lost ? "CPU won :(\n" : "You won :)\n");
        printf("New game? y/n\n>> ");
        if (scanf("%19s", again) != 1) return 0;
        for (int i = 0; again[i]; i++) again[i] = tolower(again[i]);
    }
    return 0;
}
