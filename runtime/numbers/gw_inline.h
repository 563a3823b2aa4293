// GW-BASIC's single arithmetic: compute in the CPU's doubles, then round in line.
#pragma once

#include "runtime/numbers/gw.h"
#include "runtime/numbers/single_inline.h"

#ifndef __TINYC__

// Rounds to 24 bits, ties to even, as if nothing lay past the 27th.
INLINE double gw_short_round(double x)
{
    uint64_t bits = BITS_OF(x);
    bits += SINGLE_ULP / 8 * 3 + (bits & SINGLE_ULP) / 8;
    double rounded = (DoubleBits){.bits = bits & -SINGLE_ULP}.value;
    if (LIKELY(SINGLE_ORDINARY(x)))
        return rounded;
    return x == 0 ? 0 : single_fit(rounded);
}

INLINE double gw_add(double a, double b)
{
    double sum = a + b;
    if (BITS_OF(sum) % SINGLE_ULP == 0 && LIKELY(SINGLE_ORDINARY(sum)))
        return sum;
    bool a_is_larger = BITS_OF(a) << 1 >= BITS_OF(b) << 1;
    uint64_t large = a_is_larger ? BITS_OF(a) : BITS_OF(b);
    uint64_t small = BITS_OF(a) ^ BITS_OF(b) ^ large;
    uint64_t gap = (large << 1 >> 53) - (small << 1 >> 53);
    double larger = (DoubleBits){.bits = large}.value;
    if (gap > 24)
        return larger;
    // The smaller is shifted into a guard byte, by bytes and then by bits. After each shift, bit 5
    // of the guard is set if any lower bit ever was; and what passes the guard is lost.
    const uint64_t guard_bit_0 = SINGLE_ULP >> 8;
    small |= -small & ((guard_bit_0 << 6 << gap) - (guard_bit_0 << 5 << (gap & ~7U)));
    small &= -guard_bit_0 << gap;
    return gw_short_round(larger + (DoubleBits){.bits = small}.value);
}

INLINE double gw_subtract(double a, double b)
{
    return gw_add(a, -b);
}

INLINE double gw_multiply(double a, double b)
{
    return gw_short_round(a * b);
}

INLINE double gw_divide(double a, double b)
{
    double quotient = a / b;
    if (LIKELY(SINGLE_ORDINARY(quotient)))
        return single_round(quotient);
    if (b == 0)
        return single_largest_after(ERROR_DIVISION_BY_ZERO, a);
    return a == 0 ? 0 : single_fit(quotient);
}

INLINE double gw_sqr(double x)
{
    if (x < 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    return single_round(__builtin_sqrt(x));
}

INLINE int32_t gw_round(double x)
{
    if (!LIKELY(single_abs(x) < WHOLE_EXACT))
        return whole_encode(x);
    return (int32_t)(x + __builtin_copysign(.5, x));
}

INLINE int32_t gw_quotient(int32_t a, int32_t b)
{
    return LIKELY(b != 0) ? a / b : whole_encode(single_largest_after(ERROR_DIVISION_BY_ZERO, a));
}

INLINE int32_t gw_remainder(int32_t a, int32_t b)
{
    return LIKELY(b != 0) ? a % b : gw_quotient(a, b);
}

#endif
