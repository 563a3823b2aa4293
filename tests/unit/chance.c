// Seeded choices, by the SplitMix64 generator.
#include "tests/unit/chance.h"

#include <stdlib.h>

static uint64_t position;

void chance_seed(uint64_t seed)
{
    position = seed;
}

int chance_below(int count)
{
    uint64_t bits = position += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (int)((bits ^ bits >> 31) % (uint64_t)count);
}

bool chance_one_in(int count)
{
    return chance_below(count) == 0;
}

int chance_setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}
