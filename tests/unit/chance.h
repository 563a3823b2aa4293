// Seeded choices for property tests, the same on every platform.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void chance_seed(uint64_t seed);
// From 0 to `count` - 1.
int chance_below(int count);
bool chance_one_in(int count);

// The number in an environment variable, by which a test can be made longer or moved on.
int chance_setting(const char *name, int usual);
