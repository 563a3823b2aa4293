/* Hand port of routes.qb.bas. */
#include <stdio.h>
#include <stdlib.h>

static void shorten(short *miles, int n)
{
    for (int via = 0; via < n; via++)
        for (int b = 0; b < n; b++)
            for (int a = 0; a < n; a++) {
                int detour = miles[via * n + a] + miles[b * n + via];
                if (detour < miles[b * n + a])
                    miles[b * n + a] = (short)detour;
            }
}

int main(void)
{
    int repeats, sum = 0, seed = 1;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        int towns = 30 + r % 11;
        short *miles = calloc(towns * towns, sizeof *miles);
        if (!miles)
            return 1;
        for (int i = 0; i < towns * towns; i++) {
            seed = (seed * 75 + 74) % 65537;
            miles[i] = (short)(1 + seed % 999);
        }
        shorten(miles, towns);
        for (int i = 0; i < towns; i++)
            sum = (sum * 31 + miles[(towns - 1 - i) * towns + i]) % 65521;
        free(miles);
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
