// Virtual time. Code spends what it would have cost on the machine; the outside world is consulted
// only when the next event is due.
#pragma once

#include "runtime/core/program.h"

#define SPEND(microseconds) (rt.budget -= (microseconds))
// On each way back in a loop, and before input and output.
#define POLL() (LIKELY(rt.budget > 0) ? (void)0 : rt_catch_up())
#define POLL_AT(number) (LIKELY(rt.budget > 0) ? (void)0 : (AT(number), rt_catch_up()))

COLD void rt_catch_up(void);
// Machine microseconds since RUN.
int64_t rt_now(void);
