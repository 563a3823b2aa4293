/* Hand port of plasma.qb.bas. */
#include <stdio.h>

static unsigned char screen[200][320];
/* The view is a variable, as in any graphics library. */
int view_width = 320, view_height = 200;

static int in_view(int x, int y)
{
    return x >= 0 && x < view_width && y >= 0 && y < view_height;
}

static int point(int x, int y)
{
    return in_view(x, y) ? screen[y][x] : -1;
}

static void pset(int x, int y, int colour)
{
    if (in_view(x, y))
        screen[y][x] = (unsigned char)colour;
}

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        int phase = r % 256;
        for (int y = 0; y < 200; y++)
            for (int x = 0; x < 320; x++)
                pset(x, y, (point(x, y) + (x ^ y) + phase) & 255);
        sum = (sum * 31 + point(phase, 100)) % 65521;
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
