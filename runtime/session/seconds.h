// Machine time, which is counted in microseconds, to and from the seconds that people write.
#pragma once

#include "runtime/hosts/real_time.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Reads a finite number without a sign, such as `2` or `.25`.
bool decimal_parse(const char *text, double *number);

// To the nearest microsecond, and no later than NEVER.
int64_t time_from_seconds(double seconds);

// Writes seconds with six decimals, which read back as the same time.
void time_print(int64_t time, FILE *out);
