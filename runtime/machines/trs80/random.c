// RND and RANDOM. The seed lies in memory, where listings POKE it.
#include "runtime/core/state.h"
#include "runtime/machines/trs80/level2.h"

enum { MULTIPLIER = 4253261, INCREMENT = 372837, SEED_RANGE = 1 << 24 };
enum { SCALING_COST = 3400 }; // microseconds that RND(n) takes beyond RND(0)

// Stands in for the Z80's refresh counter, which RANDOM reads.
static uint64_t chance;

static uint32_t load_seed(void)
{
    const uint8_t *seed = rt_memory + TRS80_RND_SEED;
    return seed[0] | seed[1] << 8 | seed[2] << 16;
}

static void store_seed(uint32_t seed)
{
    for (int i = 0; i < 3; i++)
        rt_memory[TRS80_RND_SEED + i] = (uint8_t)(seed >> 8 * i);
}

void trs80_random_start(uint64_t seed)
{
    store_seed((uint32_t)seed);
    chance = seed;
}

void trs80_random(void)
{
    // Any well-mixed sequence will do; this is Knuth's 64-bit one.
    chance = chance * 6364136223846793005U + 1442695040888963407U;
    rt_memory[TRS80_RND_SEED + 1] = (uint8_t)(chance >> 57);
}

double trs80_rnd_fraction(void)
{
    uint32_t seed = (load_seed() * MULTIPLIER + INCREMENT) % SEED_RANGE;
    store_seed(seed);
    return (double)seed / SEED_RANGE;
}

int32_t trs80_rnd_up_to(int32_t n)
{
    SPEND(SCALING_COST);
    return single_to_whole(single_add(single_multiply(trs80_rnd_fraction(), n), 1));
}

double trs80_rnd(int32_t n)
{
    if (n < 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    return n == 0 ? trs80_rnd_fraction() : trs80_rnd_up_to(n);
}
