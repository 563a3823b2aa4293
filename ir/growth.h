// How a range grows where ways join, so that the analysis of a loop comes to an end soon.
#pragma once

#include "ir/range.h"

enum { CONSTANT_HINTS = 7 };

// Upper bounds that tests have put on a variable, or on its negative.
typedef struct {
    int32_t bounds[1 + CONSTANT_HINTS]; // the widest of all, and then constants
    int constants;
} Hints;

void add_hint(Hints *hints, int32_t bound, bool is_constant);
// `hints` are from below and from above, and `joins` counts the times that it grew before. Returns
// whether it has grown.
bool join_range(Range *into, Range from, const Hints hints[2], int joins);
