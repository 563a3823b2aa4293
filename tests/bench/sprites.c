/* Hand port of sprites.qb.bas. */
#include <stdio.h>
#include <string.h>

/* Pairs of length and colour, ending with 0,0. */
static const int invader[] = {2, 0, 1, 2, 5, 0, 1, 2, 5, 0, 1, 2,  3, 0, 1, 2, 5, 0, 7, 2, 3, 0, 2,
                              2, 1, 4, 3, 2, 1, 4, 2, 2, 1, 0, 12, 2, 1, 0, 7, 2, 1, 0, 2, 2, 1, 0,
                              1, 2, 5, 0, 1, 2, 1, 0, 1, 2, 3, 0,  2, 2, 1, 0, 2, 2, 3, 0, 0, 0};
static const int rocket[] = {3, 0, 1, 7,  5, 0,  3, 7,  4, 0, 1, 7,  1, 9, 1, 7, 4, 0,
                             3, 7, 4, 0,  3, 7,  3, 0,  5, 7, 1, 0,  2, 7, 3, 8, 2, 7,
                             2, 0, 1, 14, 1, 12, 1, 14, 5, 0, 1, 14, 3, 0, 0, 0};
static const int saucer[] = {5, 0,  6, 5,  8, 0,  10, 5,  5, 0,  12, 5,  3, 0, 2,  5,  1, 15, 2, 5,
                             1, 15, 2, 5,  1, 15, 2,  5,  1, 15, 2,  5,  1, 0, 16, 5,  2, 0,  3, 13,
                             2, 0,  2, 13, 2, 0,  3,  13, 5, 0,  1,  13, 8, 0, 1,  13, 3, 0,  0, 0};

static const struct picture {
    const char *title;
    int wide;
    float score;
    const int *runs;
} pictures[] = {
    {"INVADER", 11, 12.5f, invader},
    {"MOON ROCKET", 7, 100, rocket},
    {"SAUCER", 16, 57.25f, saucer},
};

static int map[32][64];

static void stamp(const struct picture *p, int left, int top)
{
    int x = 0, y = 0;
    for (const int *run = p->runs; run[0] != 0; run += 2) {
        int length = run[0], shade = run[1];
        for (int i = 0; i < length; i++) {
            map[top + y][left + x] ^= shade;
            if (++x == p->wide) {
                x = 0;
                y++;
            }
        }
    }
}

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        for (int n = 1; n <= 12; n++) {
            const struct picture *p = &pictures[(r + n) % 3];
            int x = (r + n * 17) % 48, y = (r + n * 5) % 23;
            stamp(p, x, y);
            sum = (sum * 31 + p->title[0] + (int)strlen(p->title) + (int)(p->score * 4) +
                   map[y + 3][x + 4]) %
                  65521;
        }
    }
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 64; x++)
            sum = (sum * 31 + map[y][x]) % 65521;
    printf("CHECKSUM %d\n", sum);
    return 0;
}
