// The usual cases of single arithmetic: compute in the CPU's doubles, then round in line.
#pragma once

#include "runtime/core/errors.h"
#include "runtime/numbers/single.h"
#include "runtime/numbers/whole.h"

#ifndef __TINYC__

// A C double has 29 more mantissa bits than a single.
#define SINGLE_ULP (1LL << 29)

typedef union {
    double value;
    uint64_t bits;
} DoubleBits;

#define BITS_OF(x) ((DoubleBits){.value = (x)}.bits)
// Whether x is at least 2^-124 and below 2^126 in size, where no operation meets a limit.
#define SINGLE_ORDINARY(x) ((BITS_OF(x) << 1 >> 53) - (1023 - 124) < 124 + 126)

INLINE double single_round(double x)
{
    // Vector types keep the value in its floating-point register.
    typedef double Doubles __attribute__((vector_size(16)));
    typedef int64_t Integers __attribute__((vector_size(16)));
    Doubles pair = {x, x};
    return ((Doubles)(((Integers)pair + SINGLE_ULP / 2) & -SINGLE_ULP))[0];
}

INLINE double single_add(double a, double b)
{
    // The machine cuts the smaller operand short, which shows only just below a tie; and it drops
    // a tiny one, which shows only just below a power of two. Both end in a run of ones.
    double sum = a + b;
    bool below_tie = ((BITS_OF(sum) >> 22) & 0x7F) == 0x3F;
    bool below_power = (uint32_t)(~BITS_OF(sum) >> 29 << 9) == 0;
    if (LIKELY(!below_tie && !below_power && (SINGLE_ORDINARY(sum) || sum == 0)))
        return single_round(sum);
    return single_add_exactly(a, b);
}

INLINE double single_subtract(double a, double b)
{
    return single_add(a, -b);
}

INLINE double single_multiply(double a, double b)
{
    double product = a * b;
    if (LIKELY(SINGLE_ORDINARY(product) || product == 0))
        return single_round(product);
    return single_multiply_exactly(a, b);
}

INLINE double single_divide(double a, double b)
{
    double quotient = a / b;
    if (LIKELY(SINGLE_ORDINARY(quotient) || quotient == 0))
        return single_round(quotient);
    return single_divide_exactly(a, b);
}

INLINE double single_abs(double x)
{
    return __builtin_fabs(x);
}

INLINE double single_int(double x)
{
    if (!LIKELY(single_abs(x) < WHOLE_EXACT))
        return x;
    int32_t cut = (int32_t)x;
    return cut - (x < cut);
}

INLINE int32_t single_compare(double a, double b)
{
    return (a > b) - (a < b);
}

INLINE int32_t single_sign(double x)
{
    return single_compare(x, 0);
}

INLINE int32_t single_to_whole(double x)
{
    if (!LIKELY(single_abs(x) < WHOLE_EXACT))
        return whole_encode(x);
    int32_t cut = (int32_t)x;
    return cut - (x < cut);
}

INLINE int32_t single_to_integer(double x)
{
    if (!LIKELY(x >= -32768 && x < 32768))
        rt_fail(ERROR_OVERFLOW);
    return single_to_whole(x);
}

#endif
