// The variables that CHAIN hands from one program to the next.
#pragma once

#include "runtime/core/program.h"

// The next program's first act, once it has made its static arrays. After a RUN it does nothing.
void rt_take_common(void);

// The runtime's own tools.

typedef struct {
    const ProgramVariable *from;
    int32_t to; // its place in the next program's table
} Handover;

// Frees the running program's variables, but for these. They and the list must last until
// rt_take_common.
void common_leave(const Handover *list, int32_t count);
