// The machine's own stack of FOR and GOSUB frames, for those that could not become plain C,
// and the ways in which a run ends.
#pragma once

#include "runtime/core/prelude.h"

enum { ANY_LOOP = -1, LOOP_DONE = -1 };

void rt_gosub(int32_t return_to);
int32_t rt_return(void);

void rt_for(int32_t variable, double limit, double step, int32_t body);
// Drops an open loop of this variable and all above it, as every FOR does first.
void rt_drop_loop(int32_t variable);
// Steps the loop of a variable, or ANY_LOOP. Returns its body's statement, or LOOP_DONE.
int32_t rt_next(int32_t variable);

void rt_tron(void);
void rt_troff(void);
void rt_trace(int32_t line);

NORETURN void rt_end(void);
// After the last line.
NORETURN void rt_fall_off(void);
NORETURN void rt_stop(void);
NORETURN void rt_new(void);
NORETURN void rt_list(int32_t first, int32_t last);
// Ends the run at a keyword that typein cannot honour, and names it.
NORETURN void rt_unsupported(int32_t token);
