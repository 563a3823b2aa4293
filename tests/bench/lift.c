/* Hand port of lift.bas. */
#include <stdio.h>

enum state { DECIDE, MOVE, LEAVE, BOARD, CLOSE };

static int waiting[11], going[11];
static int seed = 1, at = 1, direction = 1, aboard;

static int next_random(void)
{
    return seed = (seed * 109 + 89) % 32749;
}
static int random_floor(void)
{
    return next_random() / 3275 + 1;
}
static int stop_here(void)
{
    return going[at] > 0 || (waiting[at] > 0 && aboard < 8);
}

static int call_ahead(void)
{
    for (int j = at + direction; j >= 1 && j <= 10; j += direction)
        if (waiting[j] + going[j] != 0)
            return 1;
    return 0;
}

int main(void)
{
    enum state state = DECIDE;
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    while (repeats-- > 0) {
        int delivered = 0, g;
        for (int tick = 0; tick < 500; tick++) {
            if (next_random() <= 6000 && waiting[g = random_floor()] < 5)
                waiting[g]++;
            switch (state) {
            case DECIDE:
                if (stop_here())
                    state = LEAVE;
                else if (call_ahead())
                    state = MOVE;
                else
                    direction = -direction;
                break;
            case MOVE:
                at += direction;
                if (stop_here())
                    state = LEAVE;
                else if (!call_ahead())
                    state = DECIDE;
                break;
            case LEAVE:
                delivered += going[at];
                aboard -= going[at];
                going[at] = 0;
                state = BOARD;
                break;
            case BOARD:
                if (waiting[at] == 0 || aboard == 8) {
                    state = CLOSE;
                } else if ((g = random_floor()) != at) {
                    waiting[at]--;
                    going[g]++;
                    aboard++;
                }
                break;
            case CLOSE:
                if (next_random() > 3000)
                    state = DECIDE;
                break;
            }
        }
        sum = (sum * 31 + delivered * 16 + at) % 65521;
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
