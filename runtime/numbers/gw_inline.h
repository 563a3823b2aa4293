// GW-BASIC's single arithmetic: compute in the CPU's doubles, then round in line.
#pragma once

#include "runtime/numbers/gw.h"
#include "runtime/numbers/single_inline.h"

#ifndef __TINYC__

// Rounds to 24 bits, ties to even, as if nothing lay past the 27th.
INLINE double gw_round_bits(double x)
{
#ifdef __x86_64__
    double odd = x;
    __asm__("psrlq $3, %1\n\tpaddq %2, %0\n\tpand %3, %1\n\tpaddq %1, %0\n\tpand %4, %0"
            : "+&x"(x), "+&x"(odd)
            : "xm"((Lanes){SINGLE_ULP / 8 * 3, 0}), "xm"((Lanes){SINGLE_ULP / 8, 0}),
              "xm"((Lanes){-SINGLE_ULP, -1}));
    return x;
#else
    uint64_t bits = BITS_OF(x) + SINGLE_ULP / 8 * 3 + (BITS_OF(x) & SINGLE_ULP) / 8;
    return (DoubleBits){.bits = bits & -SINGLE_ULP}.value;
#endif
}

INLINE double gw_short_round(double x)
{
    if (LIKELY(SINGLE_ORDINARY(x)))
        return gw_round_bits(x);
    return x == 0 ? 0 : single_fit(gw_round_bits(x));
}

INLINE double gw_add(double a, double b)
{
    // What the machine does to the smaller operand shows only past the half of an even last place,
    // with bits beyond the 27th; and its dropping a tiny one, only just below a power of two.
    const uint64_t beyond = SINGLE_ULP / 8 - 1;
    const uint64_t half = SINGLE_ULP / 2;
    double sum = a + b;
    uint64_t bits = BITS_OF(sum);
    if (LIKELY((bits & (SINGLE_ULP | half | beyond)) - half - 1 >= beyond) &&
        LIKELY(!STARTS_WITH_ONES(bits)) && LIKELY(SINGLE_ORDINARY(sum)))
        return gw_round_bits(sum);
    return sum == 0 ? 0 : gw_add_exactly(a, b);
}

INLINE double gw_subtract(double a, double b)
{
    return gw_add(a, -b);
}

INLINE double gw_multiply(double a, double b)
{
    double product = a * b;
    if ((IS_POWER_OF_TWO(a) || IS_POWER_OF_TWO(b)) && LIKELY(SINGLE_ORDINARY(product)))
        return product;
    return gw_short_round(product);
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
