/* Hand port of life.qb.bas. */
#include <stdio.h>

enum { COLS = 40, ROWS = 24 };

static int cell[ROWS + 2][COLS + 2], fresh[ROWS + 2][COLS + 2];
static int seed = 1;

static void sow(void)
{
    for (int y = 1; y <= ROWS; y++) {
        for (int x = 1; x <= COLS; x++) {
            seed = (seed * 1366 + 150889) % 714025;
            cell[y][x] = seed < 250000;
        }
    }
}

static void generation(void)
{
    for (int y = 1; y <= ROWS; y++) {
        cell[y][0] = cell[y][COLS];
        cell[y][COLS + 1] = cell[y][1];
    }
    for (int x = 0; x <= COLS + 1; x++) {
        cell[0][x] = cell[ROWS][x];
        cell[ROWS + 1][x] = cell[1][x];
    }
    for (int y = 1; y <= ROWS; y++) {
        for (int x = 1; x <= COLS; x++) {
            int n = cell[y - 1][x - 1] + cell[y - 1][x] + cell[y - 1][x + 1] + cell[y][x - 1] +
                    cell[y][x + 1] + cell[y + 1][x - 1] + cell[y + 1][x] + cell[y + 1][x + 1];
            fresh[y][x] = n == 2 ? cell[y][x] : n == 3;
        }
    }
    for (int y = 1; y <= ROWS; y++)
        for (int x = 1; x <= COLS; x++)
            cell[y][x] = fresh[y][x];
}

static int census(void)
{
    int total = 0;
    for (int y = 1; y <= ROWS; y++)
        for (int x = 1; x <= COLS; x++)
            total += cell[y][x] * y;
    return total;
}

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    while (repeats-- > 0) {
        sow();
        for (int g = 0; g < 20; g++)
            generation();
        sum = (sum * 31 + census()) % 65521;
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
