/* Hand port of nbody.qb.bas. */
#include <math.h>
#include <stdio.h>

enum { BODIES = 5 };

static double x[BODIES], y[BODIES], z[BODIES], vx[BODIES], vy[BODIES], vz[BODIES], mass[BODIES];

static void advance(void)
{
    for (int i = 0; i < BODIES - 1; i++)
        for (int j = i + 1; j < BODIES; j++) {
            double dx = x[i] - x[j], dy = y[i] - y[j], dz = z[i] - z[j];
            double square = dx * dx + dy * dy + dz * dz;
            double pull = .01 / (square * sqrt(square));
            vx[i] -= dx * mass[j] * pull;
            vx[j] += dx * mass[i] * pull;
            vy[i] -= dy * mass[j] * pull;
            vy[j] += dy * mass[i] * pull;
            vz[i] -= dz * mass[j] * pull;
            vz[j] += dz * mass[i] * pull;
        }
    for (int i = 0; i < BODIES; i++) {
        x[i] += .01 * vx[i];
        y[i] += .01 * vy[i];
        z[i] += .01 * vz[i];
    }
}

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        for (int i = 0; i < BODIES; i++) {
            x[i] = i * 2;
            y[i] = i % 2;
            z[i] = r % 16 * i / 32.0;
            vx[i] = vz[i] = 0;
            vy[i] = i / 8.0;
            mass[i] = 1.0 / (1 + i * 7);
        }
        for (int tick = 1; tick <= 100; tick++)
            advance();
        sum = (sum * 31 + (int)floor((x[1] + y[2] + z[3]) * 100000)) % 65521;
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
