// Two linear generators over one 24-bit seed.
#include "runtime/runtime.h"
#include "runtime/session/session.h"

#include <string.h>

enum { SEED_RANGE = 1 << 24, GW_START = 5228370, QBASIC_START = 327680 };

static uint32_t seed;

static double fraction(void)
{
    return (double)(seed % SEED_RANGE) / SEED_RANGE;
}

// The low byte stays, so the same RANDOMIZE twice gives different numbers.
static void set_top(uint32_t word)
{
    seed = word << 8 | (uint8_t)seed;
}

static uint32_t top_words_mixed(uint64_t bits)
{
    return (uint16_t)(bits >> 48 ^ bits >> 32);
}

double gw_rnd_next(void)
{
    seed = seed * 214013 + 2531011;
    return fraction();
}

double gw_rnd(double x)
{
    if (x < 0)
        seed = single_pack(x);
    return x == 0 ? fraction() : gw_rnd_next();
}

void gw_randomize_integer(int32_t n)
{
    set_top((uint32_t)n);
    gw_rnd_next();
}

void gw_randomize(Number x)
{
    gw_randomize_integer((int32_t)top_words_mixed(x.value));
}

double qbasic_rnd_next(void)
{
    seed = seed * 16598013 + 12820163;
    return fraction();
}

double qbasic_rnd(double x)
{
    if (x < 0) {
        float single = (float)x;
        memcpy(&seed, &single, sizeof seed);
        seed += seed >> 24;
    }
    return x == 0 ? fraction() : qbasic_rnd_next();
}

void qbasic_randomize_integer(int32_t n)
{
    set_top((uint32_t)n);
}

void qbasic_randomize(double x)
{
    set_top(top_words_mixed(BITS_OF(x)));
}

void gw_random_start(void)
{
    seed = GW_START ^ (uint32_t)session_seed();
}

// The books' games have no RANDOMIZE, and expect each play and each RUN to differ.
void microsoft_random_start(void)
{
    seed += GW_START ^ (uint32_t)(session_seed() ^ session_seed() >> 24);
}

void qbasic_random_start(void)
{
    seed = QBASIC_START ^ (uint32_t)session_seed();
}
