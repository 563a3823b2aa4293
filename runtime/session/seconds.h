// Machine time, which is counted in microseconds, to and from the seconds that people write.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };

// Later than any run lasts, and small enough that adding to it cannot overflow.
#define NEVER (INT64_C(1) << 62)

static inline int64_t earlier(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static inline int64_t later(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

// Reads a finite number without a sign, such as `2` or `.25`.
bool decimal_parse(const char *text, double *number);

// To the nearest microsecond, and no later than NEVER.
int64_t time_from_seconds(double seconds);

// Writes seconds with six decimals, which read back as the same time.
void time_print(int64_t time, FILE *out);
