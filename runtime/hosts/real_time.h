// Times and lengths of time, real or the machine's, are counted in microseconds.
#pragma once

#include <stdint.h>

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

// A clock that never goes back. It is safe to read in a signal handler.
int64_t real_time(void);
