// See growth.h.
#include "ir/growth.h"

#include <sys/param.h>

enum {
    PLAIN_JOINS = 3,   // before a range that still grows is widened
    HINTED_JOINS = 24, // before widening stops trying the bounds seen in tests
};

static int32_t widen_up(int32_t end, const Hints *hints, int joins)
{
    static const int32_t steps[] = {0, 1, UINT8_MAX, INT16_MAX, UINT16_MAX, 1 << 20, RANGE_LIMIT};
    int step = 0;
    while (steps[step] < end)
        step++;
    int32_t best = steps[step];
    for (int i = 0; i <= hints->constants && joins < HINTED_JOINS; i++)
        best = hints->bounds[i] >= end ? MIN(best, hints->bounds[i]) : best;
    return best;
}

void add_hint(Hints *hints, int32_t bound, bool is_constant)
{
    if (bound == RANGE_LIMIT)
        return;
    hints->bounds[0] = MAX(hints->bounds[0], bound);
    for (int i = 1; i <= hints->constants; i++)
        is_constant &= hints->bounds[i] != bound;
    if (is_constant && hints->constants < CONSTANT_HINTS)
        hints->bounds[++hints->constants] = bound;
}

bool join_range(Range *into, Range from, const Hints hints[2], int joins)
{
    if (range_within(from, into->low, into->high))
        return false;
    bool widens = joins >= PLAIN_JOINS;
    if (from.high > into->high)
        into->high = widens ? widen_up(from.high, &hints[1], joins) : from.high;
    if (from.low < into->low)
        into->low = widens ? -widen_up(-from.low, &hints[0], joins) : from.low;
    return true;
}
